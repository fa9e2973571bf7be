// Has the server fill each [data-asks] place that is on show, and again when the table changes.

import { onPush, version } from "./pushes.js";

const POLL_MS = 3000;

let requestedAt = new WeakMap();

function requestAll() {
  if (document.documentElement.dataset.link !== "up") return;
  for (const place of document.querySelectorAll("[data-asks]")) {
    if (place.closest("dialog:not([open])") || requestedAt.get(place) === version()) continue;
    requestedAt.set(place, version());
    place.dispatchEvent(new Event("ask"));
  }
}

// A closed card is not kept up to date, so it must not reopen with an old answer.
function clear({ target }) {
  for (const place of target.querySelectorAll("[data-asks]")) {
    requestedAt.delete(place);
    place.replaceChildren();
  }
}

// A new move must not take away the earlier lines that someone is reading.
document.addEventListener("htmx:ws:before:message:outgoing", ({ target, detail }) => {
  if (target.querySelector("[data-whole]")) detail.message.values.whole = true;
});

onPush(requestAll);
document.addEventListener("sheet:opened", requestAll);
document.addEventListener("close", clear, { capture: true });
// What a [data-polls] place shows can change while the table doesn't.
setInterval(() => {
  for (const place of document.querySelectorAll("[data-polls]")) requestedAt.delete(place);
  requestAll();
}, POLL_MS);
// A reply may have gone down with the old socket.
document.addEventListener("htmx:ws:after:connection", () => (requestedAt = new WeakMap()));
