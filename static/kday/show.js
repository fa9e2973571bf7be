// Acts out each kind of event.

import { animate, banner, blast, enter, hideFor, move, offset, shake, shout, svg } from "../js/effects.js";
import { inTurn, perform } from "../js/performer.js";
import { placeOf, pointOf } from "./places.js";

const BEAT_MS = 320;
const STEP_MS = 190;
const TUMBLE_MS = 520;
// Over half the width of a wound's words, in a space's units.
const ASIDE = 24;

// The kaiju's name here is "".
const figure = (name) => document.querySelector(`[data-figure="${name}"]`);
const stand = (name) => figure(name)?.firstElementChild;
const body = (piece) => piece?.firstElementChild;
const dice = (thrower) => document.querySelectorAll(`[data-thrower=${thrower}] [data-fresh] .die`);

const jolt = (piece, at) => shake(piece, { reach: 4, delay: at });
const appear = (piece, at) => enter(piece, { transform: "scale(2.5)" }, { delay: at, duration: 350, easing: "ease-in" });

/** Bring a figure from the first of `spaces` to where it stands. */
function walk(name, spaces, at) {
  if (!figure(name) || spaces.length < 2) return 0;
  const stops = spaces.map((space) => offset(stand(name), placeOf(space)));
  return move(figure(name), stops, { delay: at, duration: STEP_MS * spaces.length, legEasing: "ease-in-out" });
}

function tumble(thrown, at) {
  thrown.forEach((die, place) => {
    const turn = place % 2 ? 1 : -1;
    const frames = [
      { transform: `translateY(-130%) rotate(${turn * 420}deg) scale(0.5)`, opacity: 0, color: "#0000" },
      { transform: `rotate(${turn * 110}deg)`, opacity: 1, color: "#0000", offset: 0.5 },
      { transform: `translateY(-28%) rotate(${turn * 35}deg)`, offset: 0.72 },
      {},
    ];
    animate(die, { frames, duration: TUMBLE_MS - 120, delay: at + place * 24, fill: "backwards" });
  });
}

/** Float a few words up from a piece of the map, or from its left (`side` -1) or right (1). */
function say(piece, words, mood, at, side = 0) {
  if (!piece) return;
  const [across, down] = pointOf(piece);
  // Near an edge both sides move inwards, and near the top there is no room to rise.
  const inwards = across < 15 ? 1 : across > 85 ? -1 : 0;
  shout(piece, words, mood, { x: side && (side + inwards) * ASIDE, y: down < 18 ? 26 : 0, delay: at });
}

function strike(target, words, at) {
  jolt(body(placeOf(target)), at);
  say(placeOf(target), words, "hit", at);
  return BEAT_MS;
}

function wound(name, amount, at) {
  jolt(body(stand(name)), at);
  jolt(document.querySelector(`[data-fighter="${name}"]`), at);
  // Fighters share a space, with the kaiju on the left.
  say(stand(name), `−${amount}♥`, "hurt", at, name ? 1 : -1);
  return BEAT_MS;
}

function triumph(piece, points, at) {
  blast(piece, svg("circle", { r: 34 }), { delay: at, easing: "ease-out" });
  say(piece, `+${points}`, "gain", at);
  appear(document.getElementById("points"), at);
  return BEAT_MS;
}

function proclaim(words, at) {
  banner(words, { x: "50%", y: "30%" }, { delay: at, duration: 950 });
  return BEAT_MS * 2;
}

/** Start a cue's animations `at` a time from now. Return how long the next should wait. */
function act(cue, at) {
  switch (cue.kind) {
    case "moved":
      return walk("", [cue.start, ...cue.path], at);
    case "retreated":
      return walk("", [cue.start, cue.space], at);
    case "foe_moved":
      return walk(cue.foe, [cue.start, ...cue.path], at);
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
      jolt(document.querySelector("#tracks [data-of=heart]"), at);
      return wound("", cue.amount, at);
    case "foe_hit":
      return cue.amount && cue.left ? wound(cue.foe, cue.amount, at) : 0;
    case "regenerated":
      if (cue.amount) say(stand(""), `+${cue.amount}♥`, "heal", at);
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
      hideFor(document.getElementById("duel"), at);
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
