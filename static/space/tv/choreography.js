// What each kind of event looks and sounds like, and how long it has the stage.

import { animate, offset, scatter, shake, shoot, shout, span, spawn } from "../../js/effects.js";
import { SCENERY, figure, gunner, mecha } from "./cast.js";
import { FLINCH, HOP, LAND, PULSE, QUAKE, SHOCKWAVE, SLUMP, SWELL, WHIRL, leap } from "./motions.js";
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
const rem = (count) => count * parseFloat(getComputedStyle(document.documentElement).fontSize);

const rattle = (element) => shake(element, { reach: rem(0.5), duration: 450 });
const exclaim = (anchor, words, mood) => shout(anchor, words, `exclamation ${mood}`, { delay: 200 });
const fling = (anchor, bit, count, rems = 8) => scatter(anchor, span(bit), { count, reach: rem(rems), falls: true });
const fire = (from, to) => shoot(from, to, span("shell"));
const charge = (attacker, victim) => attacker && victim && animate(attacker, leap(offset(attacker, victim)));
const shockwave = (anchor) => spawn(anchor, span("shockwave"), SHOCKWAVE);
const shakeTheGround = () => animate(one(".battlefield"), QUAKE);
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
  if (dealer === null) fire(gunner(card), victim);
  else if (isHuman) charge(figure(dealer), victim);
  else if (dealer !== target) fire(figure(dealer), victim);

  if (!amount) {
    exclaim(victim, "Tink!", "plain");
    play("blip");
  } else if (isHuman) {
    exclaim(victim, `${CRASHES[(move + place) % CRASHES.length]} ${amount}`, "crash");
    fling(victim, "rubble", Math.min(6 + 3 * amount, 24));
    shakeTheGround();
    play("crash");
  } else {
    exclaim(victim, `Ow! ${amount}`, "hurt");
    animate(victim, FLINCH);
    rattle(one(`#kaiju-${target}`));
    play("hit");
  }
}

function celebrate(anchor, sound) {
  fling(anchor, "streamer", 36, 16);
  everyKaiju(HOP);
  play(sound);
}

const SCENES = {
  damaged,
  played: solo(HOP, "roar"),
  copied: solo(HOP, "roar"),
  passive_used: solo(HOP, "roar"),
  unleashed: solo(SWELL, "powerUp"),
  sheet_swapped: solo(WHIRL, "powerUp"),
  stack_replaced: solo(WHIRL, "flip"),
  dial_turned: solo(WHIRL, "dice"),
  passed: solo(SLUMP, "blip"),
  resumed: solo(HOP, "blip"),
  voted: solo(HOP, "blip"),
  answered: solo(HOP, "blip"),
  looked: solo(SLUMP, "blip", "Ooh!"),
  plays_gained: solo(HOP, "heal", "Again!"),
  stunned: solo(WHIRL, "droop", "Bonk!"),
  stun_lifted: solo(HOP, "heal"),
  fizzled: () => play("droop"),
  plot_drawn: () => play("flip"),
  twisted: () => play("twist"),
  human_turn_began: () => play("siren"),
  vote_closed: ({ seat }) => celebrate(figure(seat), "fanfare"),
  token_earned: ({ side }) => celebrate(figure(side), "fanfare"),
  won: () => celebrate(one(".battlefield"), "victory"),

  turn_began({ round }) {
    everyKaiju(round === 1 ? LAND : HOP);
    play("roar");
  },
  prevented({ seat, target }) {
    rattle(figure(seat ?? target));
    exclaim(figure(seat ?? target), "Nope!", "plain");
    play("blip");
  },
  humans_acted({ side }) {
    rattle(figure(side));
    animate(one(`#${side} .human-dial`), PULSE);
    play("march");
  },
  rolled({ card, result }) {
    play("dice");
    if (!card.startsWith("humans/")) return;
    for (const number of all(".kaiju .numbers dd")) {
      if (Number(number.textContent) === result) animate(number, PULSE);
    }
  },
  healed({ target, amount }) {
    if (!amount) return;
    exclaim(figure(target), `Heal ${amount}`, "mended");
    fling(figure(target), "sparkle", 10, 4);
    play("heal");
  },
  transformed({ seat, healing }) {
    animate(figure(seat), healing ? SLUMP : SWELL);
    fling(figure(seat), "sparkle", 14);
    play(healing ? "heal" : "powerUp");
  },
  melted_down({ seat }) {
    animate(figure(seat), SWELL);
    shockwave(figure(seat));
    shakeTheGround();
    play("explosion");
  },
  champion_entered({ champion }) {
    animate(mecha(champion), LAND);
    shakeTheGround();
    play("menace");
  },
  champion_destroyed() {
    shockwave(one("#mechas"));
    fling(one("#mechas"), "rubble", 24, 12);
    play("explosion");
  },
  lost() {
    everyKaiju(WHIRL);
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
