// Makes a tap count once and only now: never twice, and never later.

import { version } from "./pushes.js";

// The answer to a tap can put a different button under the finger before a double tap ends.
const SETTLE_MS = 300;

const page = document.documentElement;

function isRefused(button) {
  const needsLink = button.hasAttribute("hx-ws:send");
  return "settling" in page.dataset || (needsLink && page.dataset.link !== "up");
}

document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    // Some buttons change only the page, and are meant to be tapped in quick succession.
    if (!button || "rapid" in button.dataset) return;
    if (isRefused(button)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    page.dataset.settling = "";
    setTimeout(() => delete page.dataset.settling, SETTLE_MS);
  },
  { capture: true },
);

// The server takes one move per version seen, which covers a second tap on a slow line.
document.addEventListener("htmx:ws:before:message:outgoing", ({ detail }) => {
  detail.message.values.seen = version();
});
