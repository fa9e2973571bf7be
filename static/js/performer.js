// Tells each new move once: in words to a screen reader, and in motion to whoever wants that.

import { announce } from "./announcer.js";
import { finishAll, hideFor, prefersReducedMotion } from "./effects.js";
import { onMove } from "./moves.js";

const page = document.documentElement;

let endTimer;

/** Play never waits for the show, so a new move cuts the last one short. */
function stop() {
  clearTimeout(endTimer);
  delete page.dataset.telling;
  finishAll();
}

function newestLines() {
  const lines = [...document.querySelectorAll("[data-move]")];
  const newest = lines.filter((line) => line.dataset.move === lines[0].dataset.move);
  return lines[0]?.closest(".log") ? newest.reverse() : newest;
}

/** A phone's tale begins with the newest move. A hidden one can't scroll, but forgets if moved. */
function rewind(tale) {
  if (tale?.offsetParent) tale.scrollTo(0, 0);
  else tale?.after(tale);
}

const cuesOf = (lines) =>
  lines.filter((line) => line.dataset.cue).map((line) => ({ ...JSON.parse(line.dataset.cue), line }));

/**
 * Act cues out one after another: `act(cue, at)` returns how long the next should wait. A TV's log
 * keeps each line back until its moment, or it would give the ending away.
 */
export function inTurn(cues, act) {
  return cues.reduce((at, cue) => {
    if (cue.line.closest(".log")) hideFor(cue.line, at);
    return at + act(cue, at);
  }, 0);
}

/**
 * `act` starts the animations for a move's cues, and returns how long they take. `settle` follows
 * every change of position, even one that is not acted out.
 */
export function perform(act, settle = () => {}) {
  function tell(lines) {
    announce(lines.map((line) => line.querySelector("[data-words]")));
    if (prefersReducedMotion()) return;
    // A replay waits for this mark to go.
    page.dataset.telling = "";
    endTimer = setTimeout(() => delete page.dataset.telling, act(cuesOf(lines)));
  }

  settle();
  onMove((move, before) => {
    stop();
    rewind(document.querySelector(".tale"));
    if (move > before) tell(newestLines());
    settle();
  });
}
