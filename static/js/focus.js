// Moves the focus when a move removes the element that had it. Otherwise it is left alone.

import { onPush, onSend, version } from "./pushes.js";

const FALLBACKS = ["#asked", ".playable", "#standing", "#screen h1"];

let focused = null;
let movedAt = null;

function focusFallback() {
  const fallback = FALLBACKS.map((wanted) => document.querySelector(wanted)).find(Boolean);
  if (!fallback) return;
  if (!fallback.matches("button")) fallback.tabIndex = -1;
  fallback.focus({ preventScroll: true });
}

document.addEventListener("focusin", ({ target }) => (focused = target));

onSend((command) => {
  if (command.do === "act") movedAt = version();
});

onPush(() => {
  const hasMoved = movedAt !== null && movedAt !== version();
  if (hasMoved) movedAt = null;
  const isLost = focused && !focused.getClientRects().length;
  const sheet = document.querySelector("dialog[open]");
  if (sheet) {
    if (isLost) sheet.querySelector("button").focus({ preventScroll: true });
  } else if (isLost || (hasMoved && document.getElementById("asked"))) {
    // A question that the player's own move raised is the next thing to read.
    focusFallback();
  }
});
