// Gives the focus somewhere to land when a move removes what held it. Otherwise it is left alone.

import { onPush, version } from "./pushes.js";

const LANDINGS = ["#asked", ".playable", "#standing", "#screen h1"];

let holder = null;
let movedAt = null;

function land() {
  const landing = LANDINGS.map((wanted) => document.querySelector(wanted)).find(Boolean);
  if (!landing) return;
  if (!landing.matches("button")) landing.tabIndex = -1;
  landing.focus({ preventScroll: true });
}

document.addEventListener("focusin", ({ target }) => (holder = target));

document.addEventListener("htmx:ws:before:message:outgoing", ({ detail }) => {
  if (detail.message.values.do === "act") movedAt = version();
});

onPush(() => {
  const hasMoved = movedAt !== null && movedAt !== version();
  if (hasMoved) movedAt = null;
  const isLost = holder && !holder.getClientRects().length;
  const sheet = document.querySelector("dialog[open]");
  if (sheet) {
    if (isLost) sheet.querySelector("button").focus({ preventScroll: true });
  } else if (isLost || (hasMoved && document.getElementById("asked"))) {
    // A question that the player's own move raised is the next thing to read.
    land();
  }
});
