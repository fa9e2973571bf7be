// The Empress and her admiral remark on the best thing in each part of a move.

import { element } from "../../js/element.js";
import { readCast } from "../show/beats.js";

/** A remark stays this long, unless there is big news. */
const READING_MS = 2800;
const SPEAKERS = { E: "empress", A: "admiral" };
// Least first. Between topics of one rank, chance decides.
const RANKS = [
  ["passed", "round", "rolled", "effect_began", "humans"],
  ["played", "hurt", "unharmed", "healed", "fizzled"],
  ["city", "defenders", "overdrive", "stunned", "plot_drawn", "repaired", "undone", "timed_out", "boss_mended"],
  ["combo", "big_hit", "vote_closed", "unleashed", "sheet_swapped", "twisted", "extra_turn_gained", "cooled", "boss_hurt"],
  ["charged", "unstable", "token_earned", "champion_entered", "champion_destroyed", "melted_down"],
  ["boss_arrived", "token_blocked"],
  ["boss_beaten"],
  ["arrival", "briefed", "won", "lost", "stalemate", "called_off"],
];
const BIG_NEWS = 4;
const BIG_HIT = 6;

function topicOf({ kind, round, extra, overdrive, amount, target, healing, form, combo, change }) {
  const isHuman = typeof target === "string";
  if (kind === "turn_began") return round === 1 && !extra ? "arrival" : "round";
  if (kind === "human_turn_began") return "humans";
  if (kind === "transformed") return healing ? "cooled" : form;
  if (kind === "boss_health_changed") return change < 0 ? "boss_hurt" : "boss_mended";
  if (kind === "healed") return amount ? (isHuman ? "repaired" : kind) : null;
  if (kind === "prevented" || (kind === "damaged" && !amount)) return "unharmed";
  if (kind !== "damaged") return overdrive ? "overdrive" : kind;
  if (!isHuman) return "hurt";
  return amount >= BIG_HIT ? "big_hit" : combo > 2 && combo % 2 ? "combo" : target;
}

/** Give a `topic` to one beat of each turn that the move has a part of, and to the humans' opening. */
export function chooseRemarks(beats) {
  const best = [];
  let topic;
  for (const beat of beats) {
    if (!best.length || beat.cue.kind.endsWith("turn_began") || topic === "humans") best.push({ score: 0 });
    topic = beat.cue.kind === "passed" && beats.length > 1 ? null : topicOf(beat.cue);
    const rank = RANKS.findIndex((topics) => topics.includes(topic));
    const score = rank + Math.random();
    if (score > best[best.length - 1].score) best[best.length - 1] = { beat, topic, rank, score };
  }
  for (const { beat, topic, rank } of best) if (beat) Object.assign(beat, { topic, rank });
}

const decks = {};

/** No line comes again until all of its topic's have been said. */
export async function deal(topic) {
  const { QUIPS } = await import("./quips.js"); // A page opens sooner without them.
  if (!decks[topic]?.length) decks[topic] = [...QUIPS[topic]];
  return decks[topic].splice(Math.floor(Math.random() * decks[topic].length), 1)[0];
}

let readUntil = 0;

export async function remark({ cue, topic, rank }) {
  const booth = document.getElementById("remark");
  if (!topic || !booth || (performance.now() < readUntil && rank < BIG_NEWS)) return;
  readUntil = performance.now() + READING_MS * (topic === "passed" ? 0.5 : 1);
  const quip = await deal(topic);
  const seat = [cue.target, cue.dealer, cue.seat].find(Number.isInteger);
  const name = () => element("bdi", {}, readCast().names[seat] ?? "somebody");
  const parts = quip.slice(3).split(/(@)/).map((part) => (part === "@" ? name() : part));
  booth.replaceChildren(element("p", {}, parts));
  document.documentElement.dataset.speaker = SPEAKERS[quip[0]];
}
