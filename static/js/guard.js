// Lets a tap work only the control that it was meant for. The page changes under a finger, by the
// player's own taps and by other people's, so it remembers for a moment where its controls were.

const DOUBLE_TAP_MS = 300;
/** Nobody can see a new control, read it and tap it in less. */
const REACTION_MS = 500;
/** Someone who doubts that a move was sent taps again about this late. */
const SECOND_TRY_MS = 700;
const FINGER_PX = 40;

/** Whatever changes the table or leaves the page. */
const COMMITTING = "button[hx-ws\\:send], form button, a[href]";

/** Recent states of the page. One that a tap left bears only on the spots that it `concerns`. */
const memories = new Set();
const lastTaps = new Set();

// Each Undo has an id of its own, but a run of them is one purpose.
const purposeOf = (control) =>
  control.getAttribute("hx-vals")?.replace(/"undo:\d+"/, "undo") ?? control.href ?? control.textContent;
const anywhere = () => true;
const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < FINGER_PX;
const covers = ({ left, right, top, bottom }, { x, y }) =>
  left - 1 <= x && x <= right + 1 && top - 1 <= y && y <= bottom + 1;

function keep(set, item, ms) {
  set.add(item);
  setTimeout(() => set.delete(item), ms);
}

function controlsInReach() {
  // Of several open sheets, the top one has the focus.
  const sheet = document.activeElement?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
  return [...(sheet ?? document).querySelectorAll(COMMITTING)].map((control) => ({
    purpose: purposeOf(control),
    box: control.getBoundingClientRect(),
  }));
}

function isSurprise(control, tap) {
  const wasThere = ({ purpose, box }) => purpose === purposeOf(control) && covers(box, tap);
  return [...memories].some(({ concerns, controls }) => concerns(tap) && !controls.some(wasThere));
}

/** Some buttons change only the page, and are meant to be tapped in quick succession. */
function isRepeat(target, tap) {
  const countsOnce = target.matches("dialog") || target.closest("button:not([data-rapid])");
  return countsOnce && [...lastTaps].some((last) => isNear(last, tap));
}

/** A key press has no place of its own. */
function placeOf({ detail, target, clientX, clientY }) {
  if (detail) return { x: clientX, y: clientY };
  const { x, y, width, height } = target.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function judge(event) {
  const tap = placeOf(event);
  const control = event.target.closest(COMMITTING);
  if (isRepeat(event.target, tap)) return refuse(event);
  if (control && isSurprise(control, tap)) {
    // It blinks, so that someone who did mean it knows to tap again.
    control.animate({ opacity: [0.3, 1] }, DOUBLE_TAP_MS);
    return refuse(event);
  }
  keep(lastTaps, tap, DOUBLE_TAP_MS);
  const box = control?.getBoundingClientRect();
  const concerns = (next) => isNear(tap, next) || (box && covers(box, next));
  keep(memories, { concerns, controls: controlsInReach() }, control ? SECOND_TRY_MS : REACTION_MS);
}

addEventListener("click", judge, { capture: true });
document.addEventListener("htmx:ws:before:message:incoming", () =>
  keep(memories, { concerns: anywhere, controls: controlsInReach() }, REACTION_MS),
);
// None of this page's controls was on the one before.
keep(memories, { concerns: anywhere, controls: [] }, REACTION_MS);
