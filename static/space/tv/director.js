// Plays cues one after another. Nothing waits for it: the page is always at the true state.

import { prefersReducedMotion } from "../../js/effects.js";
import { fitAll } from "../../js/fit.js";
import { act, lengthOf } from "./choreography.js";
import { holdBack } from "./hold.js";
import { post, say } from "./narrator.js";

const LONGEST_SHOW_MS = 20_000;
const HURRIED_SHOW_MS = 10_000;
const HURRY_PER_MOVE = 0.35;
const MOST_MOVES_BEHIND = 6;

// CSS reads data-telling ("kaijus" or "humans") and data-spoilers from <html>, which no push touches.
const page = document.documentElement;
let queue = [];
let timer = null;
let leastPace = 1;

export function perform(cues) {
  queue.push(...cues);
  const moves = queuedMoves();
  if (moves.length > MOST_MOVES_BEHIND) {
    queue = queue.filter((cue) => cue.move >= moves[moves.length - MOST_MOVES_BEHIND]);
  }
  // An open question is a moment for the room, which mustn't be over before the TV gets to it.
  const isHurried = moves.length > 2 || document.querySelector(".callout.open");
  const backlog = queue.reduce((sum, cue) => sum + lengthOf(cue), 0);
  leastPace = backlog / (isHurried ? HURRIED_SHOW_MS : LONGEST_SHOW_MS);
  if (timer === null) step();
  else hold();
}

/** Drop whatever is still to be told, and rest on the last of `cues`. */
export function cutTo(cues) {
  queue = [];
  say(cues[cues.length - 1]);
  rest();
}

const queuedMoves = () => [...new Set(queue.map((cue) => cue.move))];

function step() {
  if (!queue.length) return rest();
  const speed = pace();
  const cue = queue.shift();
  timer = setTimeout(step, lengthOf(cue) / speed);

  page.dataset.telling = cue.phase;
  say(cue);
  cue.poster?.style.setProperty("--pace", speed);
  // A poster lasts until the next one or the next move, so a cause is seen beside its effects.
  if (cue.poster || cue.place === 0) post(cue.poster);
  hold();
  act(cue);
}

/** The further that play has run ahead, the faster the telling. */
function pace() {
  return Math.max(1 + HURRY_PER_MOVE * (queuedMoves().length - 1), leastPace);
}

function hold() {
  if (prefersReducedMotion()) return;
  holdBack(queue);
  page.toggleAttribute("data-spoilers", queue.some((cue) => cue.poster));
}

function rest() {
  clearTimeout(timer);
  timer = null;
  holdBack([]);
  post(null);
  delete page.dataset.telling;
  delete page.dataset.spoilers;
  fitAll();
}
