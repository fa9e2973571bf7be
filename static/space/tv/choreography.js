// What each kind of event looks and sounds like, and how long it has the stage.

import { SCENERY, figure, gunner, mecha } from "./cast.js";
import { animate, charge, exclaim, scatter, shockwave, shoot } from "./effects.js";
import { play } from "./sound.js";

const PLAIN_MS = 1100;
const POSTER_MS = 1900;
const DARE_MS = 1800;
const LENGTHS_MS = {
  passed: 600,
  resumed: 600,
  voted: 500,
  turn_began: 1300,
  human_turn_began: 1300,
  humans_acted: 1500,
  twisted: 2300,
  champion_entered: 3200,
  plot_drawn: 3200,
  vote_closed: 2800,
  won: 2800,
  lost: 2800,
  stalemate: 2800,
  called_off: 2000,
};
const CRASHES = ["Krunch!", "Smash!", "Kaboom!", "Wham!", "Stomp!"];

const one = (selector) => document.querySelector(selector);
const all = (selector) => document.querySelectorAll(selector);
const shakeTheGround = () => animate(one(".battlefield"), "quake");
const everyKaiju = (motion) => all(".beast .figure").forEach((each) => animate(each, motion));

/** A scene in which one kaiju moves, and perhaps cries out. */
const solo = (motion, sound, cry) => (cue) => {
  const actor = figure(cue.seat ?? cue.target);
  animate(actor, motion);
  if (cry) exclaim(actor, cry, "plain");
  play(sound);
};

function damaged({ target, dealer, amount, card, move, place }) {
  const victim = figure(target);
  const isHuman = target in SCENERY;
  if (dealer === null) shoot(gunner(card), victim);
  else if (isHuman) charge(figure(dealer), victim);
  else if (dealer !== target) shoot(figure(dealer), victim);

  if (!amount) {
    exclaim(victim, "Tink!", "plain");
    play("blip");
  } else if (isHuman) {
    exclaim(victim, `${CRASHES[(move + place) % CRASHES.length]} ${amount}`, "crash");
    scatter(victim, "rubble", Math.min(6 + 3 * amount, 24));
    shakeTheGround();
    play("crash");
  } else {
    exclaim(victim, `Ow! ${amount}`, "hurt");
    animate(victim, "flinch");
    animate(one(`#kaiju-${target}`), "rattle");
    play("hit");
  }
}

function celebrate(anchor, sound) {
  scatter(anchor, "streamer", 36, 16);
  everyKaiju("hop");
  play(sound);
}

const SCENES = {
  damaged,
  played: solo("hop", "roar"),
  copied: solo("hop", "roar"),
  passive_used: solo("hop", "roar"),
  unleashed: solo("swell", "powerUp"),
  sheet_swapped: solo("whirl", "powerUp"),
  stack_replaced: solo("whirl", "flip"),
  dial_turned: solo("whirl", "dice"),
  passed: solo("slump", "blip"),
  resumed: solo("hop", "blip"),
  voted: solo("hop", "blip"),
  answered: solo("hop", "blip"),
  looked: solo("slump", "blip", "Ooh!"),
  plays_gained: solo("hop", "heal", "Again!"),
  stunned: solo("whirl", "droop", "Bonk!"),
  stun_lifted: solo("hop", "heal"),
  prevented: solo("rattle", "blip", "Nope!"),
  fizzled: () => play("droop"),
  plot_drawn: () => play("flip"),
  twisted: () => play("twist"),
  human_turn_began: () => play("siren"),
  vote_closed: ({ seat }) => celebrate(figure(seat), "fanfare"),
  token_earned: ({ side }) => celebrate(figure(side), "fanfare"),
  won: () => celebrate(one(".battlefield"), "victory"),

  turn_began({ round }) {
    everyKaiju(round === 1 ? "land" : "hop");
    play("roar");
  },
  humans_acted({ side }) {
    animate(figure(side), "rattle");
    animate(one(`#${side} .human-dial`), "pulse");
    play("march");
  },
  rolled({ card, result }) {
    play("dice");
    if (!card.startsWith("humans/")) return;
    for (const number of all(".kaiju .numbers dd")) {
      if (Number(number.textContent) === result) animate(number, "pulse");
    }
  },
  healed({ target, amount }) {
    if (!amount) return;
    exclaim(figure(target), `Heal ${amount}`, "mended");
    scatter(figure(target), "sparkle", 10, 4);
    play("heal");
  },
  transformed({ seat, healing }) {
    animate(figure(seat), healing ? "slump" : "swell");
    scatter(figure(seat), "sparkle", 14);
    play(healing ? "heal" : "powerUp");
  },
  melted_down({ seat }) {
    animate(figure(seat), "swell");
    shockwave(figure(seat));
    shakeTheGround();
    play("explosion");
  },
  champion_entered({ champion }) {
    animate(mecha(champion), "land");
    shakeTheGround();
    play("menace");
  },
  champion_destroyed() {
    shockwave(one("#mechas"));
    scatter(one("#mechas"), "rubble", 24, 12);
    play("explosion");
  },
  lost() {
    everyKaiju("whirl");
    play("defeat");
  },
  stalemate: () => play("defeat"),
};

export function act(cue) {
  SCENES[cue.kind]?.(cue);
}

export function lengthOf({ kind, poster }) {
  const length = LENGTHS_MS[kind] ?? (poster ? POSTER_MS : PLAIN_MS);
  return poster?.querySelector(".dare") ? length + DARE_MS : length;
}
