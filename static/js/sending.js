// Points a control at the action that the player has put together on the page.

import { send } from "./connection.js";
import { isConnected, onConnect, onPush } from "./pushes.js";

export function setAction(button, action) {
  button.dataset.sends = JSON.stringify({ do: "act", action });
}

let requested = new WeakSet();

// A preview may have been wanted while the socket was down, or have gone down with it.
onConnect(() => (requested = new WeakSet()));
onPush(() => {
  for (const place of document.querySelectorAll("[data-preview]:empty")) {
    if (!requested.has(place)) requestPreview(place);
  }
});

/** Have the server fill `place`. The reply names its action, so a late one lands nowhere. */
export function preview(place, action) {
  if (place.dataset.preview === action) return;
  place.dataset.preview = action;
  place.replaceChildren();
  requestPreview(place);
}

function requestPreview(place) {
  const action = place.dataset.preview;
  if (!action || !isConnected()) return;
  requested.add(place);
  send({ do: "preview", action });
}

let usedHint = null;

// Asking again changes nothing on the page, but should undo any fiddling since.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#hint-a-move")) usedHint = null;
});

/** What follows `prefix` in the hinted action's id, the first time that it is asked for. */
export function takeHint(prefix = "") {
  const action = document.querySelector("[data-suggests]")?.dataset.suggests;
  if (!action?.startsWith(prefix) || action === usedHint) return null;
  usedHint = action;
  return action.slice(prefix.length);
}
