// Points a control at the action that the player has put together on the page.

import { onPush } from "./pushes.js";

export function aim(button, action) {
  button.setAttribute("hx-vals", JSON.stringify({ do: "act", action }));
}

let asked = new WeakSet();

// A preview may have been wanted while the line was down, or have gone down with it.
document.addEventListener("htmx:ws:after:connection", () => (asked = new WeakSet()));
onPush(() => {
  for (const place of document.querySelectorAll("[data-preview]:empty")) {
    if (!asked.has(place)) ask(place);
  }
});

/** Have the server fill `place`. The reply names its action, so a late one lands nowhere. */
export function preview(place, action) {
  if (place.dataset.preview === action) return;
  place.dataset.preview = action;
  place.replaceChildren();
  ask(place);
}

function ask(place) {
  const action = place.dataset.preview;
  if (!action || document.documentElement.dataset.link !== "up") return;
  asked.add(place);
  place.setAttribute("hx-vals", JSON.stringify({ do: "preview", action }));
  place.dispatchEvent(new Event("ask"));
}

let heeded = null;

// Asking again changes nothing on the page, but should undo any fiddling since.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#hint-a-move")) heeded = null;
});

/** What follows `stem` in the hinted action's id, the first time that it is asked for. */
export function hinted(stem = "") {
  const action = document.querySelector("[data-suggests]")?.dataset.suggests;
  if (!action?.startsWith(stem) || action === heeded) return null;
  heeded = action;
  return action.slice(stem.length);
}
