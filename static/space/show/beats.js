// Cuts the newest move, which space/show/cues.html carries, into beats: what is shown at one time.

import { newestMove } from "../../js/moves.js";
import { formBefore, noteOf, outcomeOf, plainPoster, posterOf } from "./posters.js";

const NOTE_MS = 500;
const POSTER_MS = 1300;
const LENGTHS_MS = {
  briefed: 5000,
  turn_began: 700,
  human_turn_began: 800,
  humans_acted: 600,
  answered: 800,
  rolled: 800,
  damaged: 900,
  transformed: 1800,
  champion_entered: 2000,
  champion_destroyed: 1800,
  boss_arrived: 3000,
  boss_health_changed: 900,
  boss_beaten: 2000,
  plot_drawn: 2200,
  won: 2500,
  lost: 2500,
};
// A player's status, the list of effects or the log says these.
const UNSTAGED = ["effect_began", "passed", "resumed", "voted", "by_hand_ended", "no_champion_left"];

export const source = () => document.getElementById("cues")?.dataset;
export const readCast = () => JSON.parse(source().cast);

/** The round that is being told, if one of these untold cues begins another turn of the kaijus. */
export function roundBefore(cues) {
  const start = cues.find(({ kind }) => kind === "turn_began");
  return start && start.round - (start.extra ? 0 : 1);
}

const isBlow = ({ kind, target, what }) => Number.isInteger(target) && (kind === "damaged" || what === "be_damaged");
const isGrowth = (cue) => cue?.kind === "transformed" && !cue.healing;

/** Blows that land together are one beat, and so are the transformations that they bring.
    A briefing opens the first round. */
function grouped(cues) {
  const groups = [];
  let volley = null;
  for (const cue of cues) {
    const last = groups[groups.length - 1];
    if (isBlow(cue)) {
      if (volley?.every(({ target }) => target !== cue.target)) volley.push(cue);
      else groups.push((volley = [cue]));
    } else if (isGrowth(cue) && isGrowth(last?.[0]) && last[0].form === cue.form) last.push(cue);
    else if (cue.kind === "turn_began" && last?.[0].kind === "briefed") last.push(cue);
    else groups.push([cue]);
    if (!isBlow(cue) && !isGrowth(cue)) volley = null;
  }
  return groups;
}

/** The turn's hits on the humans so far. */
let hits = [];

export function forgetHitsAfter(move) {
  hits = hits.filter((hit) => hit.move <= move);
}

function countCombo(cue) {
  if (cue.kind.endsWith("turn_began")) hits = [];
  if (cue.kind !== "damaged" || isBlow(cue) || !cue.amount || cue.phase === "humans") return;
  hits.push(cue);
  cue.combo = hits.length;
  cue.total = hits.reduce((sum, hit) => sum + hit.amount, 0);
}

/** The id by which later cues name this one as their cause. */
function causeOf({ kind, skill, sheet, champion, boss, plot, side }) {
  if (kind === "humans_acted") return `humans/${side}`;
  return plot ? `${plot}/${side}` : (skill ?? sheet ?? champion ?? boss);
}

/** A beat's `poster` is null if it clears the stage, and missing if it leaves the stage alone. */
export function readBeats() {
  const [move, cast, posters] = [newestMove(), readCast(), new Map()];
  const all = JSON.parse(source().cues).map(([{ facts, ...entry }, phase, face, boosts], place) => (
    { ...facts, ...entry, phase, face, boosts, move, place }
  ));
  all.forEach(countCombo);
  for (const cue of [...all].reverse()) if (cue.kind === "transformed") cast.forms[cue.seat] = formBefore(cue);

  let poster = null;
  const beats = grouped(all).map((cues) => {
    const cue = cues.find(({ kind }) => kind === "damaged") ?? cues[0];
    for (const { kind, seat, form } of cues) if (kind === "transformed") cast.forms[seat] = form;
    if (UNSTAGED.includes(cue.kind)) return { cue, cues, length: 0 };

    const own = posterOf(cue, cues, cast);
    const length = LENGTHS_MS[cue.kind] ?? (own ? POSTER_MS : NOTE_MS);
    if (own || cue.kind === "turn_began") {
      if (causeOf(cue)) posters.set(causeOf(cue), own);
      poster = own ?? null;
      return { cue, cues, poster, length };
    }
    // A number is shown beside its cause, even if something else has had the stage since.
    const outcome = outcomeOf(cue, cues, cast);
    poster = (outcome && posters.get(cue.card)) || poster || plainPoster();
    return { cue, cues, poster, length, outcome, note: noteOf(cue, outcome, poster) };
  });

  if (all.some(({ kind }) => kind.endsWith("turn_began"))) {
    for (const beat of beats) beat.poster?.classList.add("between-rounds");
  }
  // The room needs to see an open question, so the last poster must not linger over it.
  const last = all[all.length - 1];
  if (cast.is_asking) beats.push({ cue: { kind: "asked", move, phase: last.phase }, cues: [], poster: null, length: 0 });
  return beats;
}
