// Plays beats one after another, on a TV or a phone. Nothing waits for it, so each beat has a time by
// which it must begin, and the show runs as fast as that takes. Every screen keeps the same time.

import { onMove } from "../../js/moves.js";
import { isConnected } from "../../js/pushes.js";
import { forgetHitsAfter, readBeats, source } from "./beats.js";
import { dress, readingTime } from "./posters.js";

const KAIJUS_DUE_MS = 3700;
const HUMANS_DUE_MS = 7200;
/** A beat that would be shorter is only a flicker, and is left out. */
const SHORTEST_MS = 170;

// <html> is touched by no push. It has data-telling (whose turn), data-poster (its layout) and
// data-behind (the oldest move that has yet to be told in full).
const page = document.documentElement;
const mark = (name, value) => (value ? (page.dataset[name] = value) : delete page.dataset[name]);

let screen, timer;
let queue = [];
let posted = null;
let staged = [];
/** What is left of the present beat at its natural speed, as of `since`. */
let [left, since, speed, readUntil] = [0, 0, 1, 0];

/**
 * Posters go in the element whose id is `stage`. The screen may also hear of each new move's beats
 * (`prepare`), of each as it begins (`act`), and of the cues to come and those on stage (`hold`).
 */
export function runShow(hooks) {
  screen = hooks;
  onMove((move, before) => tell(move > before && stepsFrom(before)));
  // A game can be dealt before its pages open, and nobody should miss their orders.
  if (source() && "briefing" in source()) tell(true);
}

function tell(isNews) {
  const beats = isNews ? readBeats() : [];
  // An undo makes whatever is still to be told untrue.
  if (!isNews || beats[0]?.cue.kind === "undone") {
    forgetHitsAfter(beats[0]?.cue.to ?? 0);
    [queue, left] = [[], 0];
    post(null);
  }
  screen.prepare?.(beats);
  let due = performance.now() + KAIJUS_DUE_MS;
  const late = performance.now() + HUMANS_DUE_MS;
  for (const beat of beats) {
    if (beat.cue.phase === "humans" || beat.cue.kind === "briefed") due = late;
    queue.push({ ...beat, due });
  }
  advance();
}

/** Whether the newest move has just happened, for someone who last saw the earlier move `seen`. */
function stepsFrom(seen) {
  const { follows } = source();
  // The link is up only after a connection's first message, which brings old news.
  return follows ? Number(follows) === seen : isConnected();
}

/** The speed at which nothing in the queue is late, with `ahead` to be played before it. */
function pace(ahead) {
  let least = 1;
  for (const { due, length } of queue) {
    least = Math.max(least, ahead / Math.max(due - since, 1));
    ahead += length;
  }
  return least;
}

function advance() {
  clearTimeout(timer);
  const now = performance.now();
  left = Math.max(0, left - (now - since) * speed);
  since = now;
  const begun = [];
  while (left < 1 && queue.length) {
    const beat = queue.shift();
    speed = pace(beat.length);
    if (beat.poster && beat.length / speed < SHORTEST_MS) continue;
    left = beat.length;
    stage(beat);
    begun.push(beat);
  }
  speed = pace(left);

  const wait = queue.length ? left / speed : Math.max(left, readUntil - now);
  if (queue.length || wait >= 1) timer = setTimeout(advance, Math.ceil(wait));
  else {
    post(null);
    mark("telling", null);
  }
  mark("behind", queue[0]?.cue.move);
  screen.hold?.(queue.flatMap((beat) => beat.cues), staged);
  for (const beat of begun) screen.act?.(beat);
}

function stage(beat) {
  mark("telling", beat.cue.phase);
  if (beat.poster === undefined) return;
  if (beat.poster !== posted) post(beat.poster);
  if (!posted) return;
  dress(beat);
  staged.push(...beat.cues);
  readUntil = Math.max(readUntil, since + 1.6 * beat.length);
}

function post(poster) {
  [posted, staged] = [poster, []];
  readUntil = poster ? since + readingTime(poster) : 0;
  poster?.style.setProperty("--pace", speed);
  mark("poster", poster?.dataset.layout);
  document.getElementById(screen.stage)?.replaceChildren(...(poster ? [poster] : []));
}
