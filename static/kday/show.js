// Acts out each kind of event.

import { inTurn, perform } from "../js/performer.js";
import { TUMBLE_MS, appear, banner, blast, shake, shout, tumble, walk } from "./effects.js";
import { placeOf } from "./places.js";

const BEAT_MS = 320;

// The kaiju's name here is "".
const figure = (name) => document.querySelector(`[data-figure="${name}"]`);
const stand = (name) => figure(name)?.firstElementChild;
const body = (piece) => piece?.firstElementChild;
const dice = (thrower) => document.querySelectorAll(`[data-thrower=${thrower}] [data-fresh] .die`);

function strike(target, words, at) {
  shake(body(placeOf(target)), at);
  shout(placeOf(target), words, "hit", at);
  return BEAT_MS;
}

function wound(name, amount, at) {
  shake(body(stand(name)), at);
  shake(document.querySelector(`[data-fighter="${name}"]`), at);
  // Fighters share a space, with the kaiju on the left.
  shout(stand(name), `−${amount}♥`, "hurt", at, name ? 1 : -1);
  return BEAT_MS;
}

function triumph(piece, points, at) {
  blast(piece, at);
  shout(piece, `+${points}`, "gain", at);
  appear(document.getElementById("points"), at);
  return BEAT_MS;
}

function proclaim(words, at) {
  banner(words, at);
  return BEAT_MS * 2;
}

/** Start a cue's animations `at` a time from now. Return how long the next should wait. */
function act(cue, at) {
  switch (cue.kind) {
    case "moved":
      return walk(figure(""), [cue.start, ...cue.path], at);
    case "retreated":
      return walk(figure(""), [cue.start, cue.space], at);
    case "foe_moved":
      return walk(figure(cue.foe), [cue.start, ...cue.path], at);
    case "rolled":
    case "foe_rolled":
    case "air_strike":
      tumble(dice(cue.kind === "rolled" ? "kaiju" : "enemy"), cue.kind === "rolled" ? 0 : at);
      return TUMBLE_MS;
    case "buildings_hit":
      return cue.left ? strike(cue.target, `−${cue.amount}`, at) : 0;
    case "army_hit":
      return strike(cue.target, "Crunch!", at);
    case "destroyed":
      return triumph(placeOf(cue.target), cue.points, at);
    case "foe_defeated":
    case "objective_met":
      return cue.points ? triumph(stand(""), cue.points, at) : 0;
    case "hurt":
      shake(document.querySelector("#tracks [data-of=heart]"), at);
      return wound("", cue.amount, at);
    case "foe_hit":
      return cue.amount && cue.left ? wound(cue.foe, cue.amount, at) : 0;
    case "regenerated":
      if (cue.amount) shout(stand(""), `+${cue.amount}♥`, "heal", at);
      return BEAT_MS;
    case "emerged":
      appear(body(stand(cue.foe)), at);
      return BEAT_MS;
    case "special_used":
      return proclaim(cue.special === "ray" ? "Ray!" : "Tail sweep!", at);
    case "day_began":
      return proclaim(`Day ${cue.day}`, at);
    case "day_lost":
      return proclaim("A day is lost!", at);
    case "battle_began":
      // The close-up waits for whoever is still walking into it.
      if (at) document.getElementById("duel")?.animate([{ opacity: 0 }, { opacity: 0 }], at);
      return 0;
    default:
      return 0;
  }
}

/** A foe that moves twice in a night is shown one walk, or it would jump between them. */
function joined(cues) {
  const walks = new Map();
  return cues.filter((cue) => {
    if (cue.kind !== "foe_moved") return true;
    const first = walks.get(cue.foe);
    if (first) first.path.push(...cue.path);
    else walks.set(cue.foe, cue);
    return !first;
  });
}

perform((cues) => inTurn(joined(cues), act));
