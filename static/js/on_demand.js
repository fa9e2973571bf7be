// Has the server fill each [data-asks] place that is on show, and again when the table changes,
// or instead when its data-stamp does.

import { send } from "./connection.js";
import { isConnected, onConnect, onPush, version } from "./pushes.js";

const POLL_MS = 3000;

let requestedAt = new WeakMap();

function request(place, whole = false) {
  // A new move must not take away the earlier lines that someone is reading.
  send({ ...JSON.parse(place.dataset.asks), whole: whole || place.querySelector("[data-whole]") !== null });
}

const lastPages = new IntersectionObserver((entries) => {
  for (const { isIntersecting, target } of entries) {
    const place = target.closest("[data-asks]");
    if (isIntersecting && place) request(place, true);
  }
});

function requestAll() {
  if (!isConnected()) return;
  for (const place of document.querySelectorAll("[data-asks]")) {
    const stamp = place.dataset.stamp ?? version();
    if (place.closest("dialog:not([open])") || requestedAt.get(place) === stamp) continue;
    requestedAt.set(place, stamp);
    request(place);
  }
  lastPages.disconnect();
  for (const end of document.querySelectorAll("[data-has-more]")) lastPages.observe(end);
}

// A closed card is not kept up to date, so it must not reopen with an old answer.
function clear({ target }) {
  for (const place of target.querySelectorAll("[data-asks]")) {
    requestedAt.delete(place);
    place.replaceChildren();
  }
}

onPush(requestAll);
onConnect(() => (requestedAt = new WeakMap()));
document.addEventListener("sheet:opened", requestAll);
document.addEventListener("close", clear, { capture: true });
// What a [data-polls] place shows can change while the table doesn't.
setInterval(() => {
  for (const place of document.querySelectorAll("[data-polls]")) requestedAt.delete(place);
  requestAll();
}, POLL_MS);
