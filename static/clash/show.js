// Acts out each kind of event.

import { animate, enter } from "../js/effects.js";
import { inTurn, perform } from "../js/performer.js";
import * as board from "../rivals/board.js";

const BRIEF_MS = 180;
const CROWN_MS = 700;
const FLIGHT = { spin: 2, lift: 1.7 };

const monster = (seat) => `monster-${seat}`;
const isLastRound = () => document.querySelector(".track[data-last]");

/** The board shows the outcome, so this follows where the monsters are in the meantime. */
let whereabouts = new Map();
/** When a thrown thing gets to each space of its path. */
let impacts = new Map();
/** What has just been destroyed, so that its energy can come out of the blast. */
let wreck = null;

const spaceOf = (seat) => whereabouts.get(seat) ?? document.getElementById(monster(seat)).dataset.at;
const moverIn = (cue) => ({ moved: cue.seat, monster_thrown: cue.target })[cue.kind];

function say(seat, words, mood, at) {
  return board.shout(spaceOf(seat), words, mood, at);
}

/** Hold something back until its moment. */
function reveal(id, from, at) {
  enter(document.getElementById(id), from, { delay: at });
}

function go(id, { start, path }, at, manner) {
  return board.travel(id, [start, ...path], at, manner);
}

function hurl(id, cue, at) {
  const flight = go(id, cue, at, FLIGHT);
  const leg = flight / cue.path.length;
  impacts = new Map(cue.path.map((space, step) => [space, at + leg * (step + 1)]));
  return flight;
}

function smash({ space, vehicle }, at) {
  const moment = impacts.get(space) ?? at;
  board.shatter(space, moment);
  board.vanish(vehicle ?? `building-${space}`, moment);
  board.quake(moment);
  wreck = { space, moment };
  impacts.set(space, moment + BRIEF_MS * 3);
  return Math.max(moment + BRIEF_MS * 2 - at, 0);
}

function energise({ seat, amount }, at) {
  const [words, mood] = amount > 0 ? [`+${amount}`, "gain"] : [`${amount}`, "hurt"];
  if (!wreck) return say(seat, `${words} energy`, mood, at) * 1.5;
  board.shout(wreck.space, words, mood, wreck.moment + BRIEF_MS);
  return 0;
}

function strike({ seat, target, blow, start, space }, at) {
  const isBeam = start !== space && ["ranged", "follow_up"].includes(blow);
  const wait = isBeam ? board.beam(start, space, at) : 0;
  board.blast(space, at + wait);
  if (blow === "melee") board.shake(monster(seat), at);
  reveal("blow", {}, at + wait);
  return wait + board.shake(monster(target), at + wait);
}

function crown({ seat, previous }, at) {
  if (previous === null) return 0;
  const worn = document.querySelector(`#${monster(seat)} .crown`);
  // A later blow in the same move may have passed it on again.
  if (!worn) return 0;
  const from = worn.getCTM().inverse().multiply(document.getElementById(monster(previous)).getCTM());
  const frames = [
    { transform: `translate(${from.e}px, ${from.f}px)` },
    { transform: `translate(${from.e / 2}px, ${from.f / 2}px) scale(2.4)` },
    { transform: "none" },
  ];
  return animate(worn, { frames, duration: CROWN_MS, delay: at, fill: "backwards", easing: "ease-in-out" });
}

function fire({ space, targets }, at) {
  for (const seat of targets) {
    board.beam(space, spaceOf(seat), at);
    board.shake(monster(seat), at + BRIEF_MS);
  }
  return BRIEF_MS * 2;
}

/** Start a cue's animations `at` a time from now. Return how long the next should wait. */
function act(cue, at) {
  const { seat } = cue;
  if (moverIn(cue) !== undefined) whereabouts.set(moverIn(cue), cue.path[cue.path.length - 1]);
  if (cue.kind !== "energy_changed") wreck = null;
  switch (cue.kind) {
    case "monster_chosen":
      return board.drop(monster(seat), at);
    case "round_began":
      return board.banner(isLastRound() ? "Last round!" : `Round ${cue.round}`, at);
    case "event_began":
      return board.banner(board.nameOf(cue.event), at);
    case "played":
      reveal("latest-card", { transform: "rotate(-6deg) scale(1.3)" }, at);
      return board.banner(board.nameOf(cue.card), at);
    case "passed":
      say(seat, "Pass", "", at);
      return BRIEF_MS;
    case "moved":
      return go(monster(seat), cue, at, cue.how === "leap" ? { lift: FLIGHT.lift } : {});
    case "monster_thrown":
      return hurl(monster(cue.target), cue, at);
    case "vehicle_thrown":
      return hurl(cue.vehicle, cue, at);
    case "destroyed":
      return smash(cue, at);
    case "attacked":
      return strike(cue, at);
    case "defended":
      reveal("latest-card", { transform: "rotate(6deg) scale(1.3)" }, at);
      return say(seat, cue.unblocked ? `Blocks ${cue.blocked}` : "Blocked!", "", at) * 2;
    case "damaged":
      board.shatter(spaceOf(cue.target), at);
      board.shake(monster(cue.target), at);
      return say(cue.target, `${cue.amount} damage!`, "hurt", at) * 2;
    case "trophies_taken":
      return say(seat, ["No trophy", "Trophy!"][cue.count] ?? `${cue.count} trophies!`, "", at) * 2;
    case "trophy_lost":
      return say(seat, "Trophy lost!", "hurt", at);
    case "crowned":
      return crown(cue, at);
    case "foraged":
      return board.shake(`building-${cue.space}`, at);
    case "energy_changed":
      return energise(cue, at);
    case "charged":
      return say(seat, `Charge ${cue.charge}`, "gain", at);
    case "enhanced":
      return say(seat, "Powered up!", "gain", at);
    case "barrage_fired":
      return board.banner("Barrage!", at);
    case "vehicle_arrived":
      board.drop(cue.vehicle, at);
      return BRIEF_MS;
    case "vehicle_moved":
      return go(cue.vehicle, cue, at) * 0.7;
    case "vehicle_fired":
      return fire(cue, at);
    default:
      return 0;
  }
}

function actOut(cues) {
  const moves = cues.filter((cue) => moverIn(cue) !== undefined);
  whereabouts = new Map(moves.reverse().map((cue) => [moverIn(cue), cue.start]));
  impacts = new Map();
  wreck = null;
  return inTurn(cues, act);
}

perform(actOut, board.rememberPieces);
