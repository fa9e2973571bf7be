// Makes a tap on a bad connection count once and only now: never twice, and never later.

import { version } from "./pushes.js";

document.addEventListener(
  "click",
  (event) => {
    if (document.documentElement.dataset.link === "up") return;
    if (!event.target.closest("button[hx-ws\\:send]")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// The server takes one move per version seen, which covers a second tap on a slow connection.
document.addEventListener("htmx:ws:before:message:outgoing", ({ detail }) => {
  detail.message.values.seen = version();
});
