// Lets a tap work only the control that it was meant for. The page changes under a finger, by the
// player's own taps and by other people's, so it remembers for a moment where its controls were.

import { beforePush } from "./pushes.js";

const DOUBLE_TAP_MS = 300;
/** Nobody can see a new control, read it and tap it in less. */
const REACTION_MS = 500;
/** Someone who doubts that a move was sent taps again about this late. */
const SECOND_TRY_MS = 700;
const FINGER_PX = 40;

/** Whatever changes the table or leaves the page. */
const COMMITTING = "button[data-sends], form button, a[href]";

/** Recent states of the page. One taken at a tap applies only near that tap. */
const snapshots = new Set();
const lastTaps = new Set();

// Each Undo has an id of its own, but a run of them is one action.
const actionOf = (control) =>
  control.dataset.sends?.replace(/"undo:\d+"/, "undo") ?? control.href ?? control.textContent;
const anywhere = () => true;
const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < FINGER_PX;
const covers = ({ left, right, top, bottom }, { x, y }) =>
  left - 1 <= x && x <= right + 1 && top - 1 <= y && y <= bottom + 1;

function addFor(set, item, ms) {
  set.add(item);
  setTimeout(() => set.delete(item), ms);
}

function controlsInReach() {
  // Of several open sheets, the top one has the focus.
  const sheet = document.activeElement?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
  return [...(sheet ?? document).querySelectorAll(COMMITTING)].map((control) => ({
    action: actionOf(control),
    box: control.getBoundingClientRect(),
  }));
}

function isUnexpected(control, tap) {
  const wasThere = ({ action, box }) => action === actionOf(control) && covers(box, tap);
  return [...snapshots].some(({ appliesTo, controls }) => appliesTo(tap) && !controls.some(wasThere));
}

/** Some buttons change only the page, and are meant to be tapped in quick succession. */
function isRepeat(target, tap) {
  const countsOnce = target.matches("dialog") || target.closest("button:not([data-rapid])");
  return countsOnce && [...lastTaps].some((last) => isNear(last, tap));
}

/** A key press has no place of its own. */
function pointOf({ detail, target, clientX, clientY }) {
  if (detail) return { x: clientX, y: clientY };
  const { x, y, width, height } = target.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  const tap = pointOf(event);
  const control = event.target.closest(COMMITTING);
  if (isRepeat(event.target, tap)) return refuse(event);
  if (control && isUnexpected(control, tap)) {
    // It blinks, so that someone who did mean it knows to tap again.
    control.animate({ opacity: [0.3, 1] }, DOUBLE_TAP_MS);
    return refuse(event);
  }
  addFor(lastTaps, tap, DOUBLE_TAP_MS);
  const box = control?.getBoundingClientRect();
  const appliesTo = (next) => isNear(tap, next) || (box && covers(box, next));
  addFor(snapshots, { appliesTo, controls: controlsInReach() }, control ? SECOND_TRY_MS : REACTION_MS);
}

addEventListener("click", onClick, { capture: true });
beforePush(() => addFor(snapshots, { appliesTo: anywhere, controls: controlsInReach() }, REACTION_MS));
// None of this page's controls was on the one before.
addFor(snapshots, { appliesTo: anywhere, controls: [] }, REACTION_MS);
