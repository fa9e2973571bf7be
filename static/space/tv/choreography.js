// What each beat looks and sounds like on the battlefield.

import { animate, offset, scatter, shake, shoot, shout, span, spawn } from "../../js/effects.js";
import { SCENERY, figure, gunner } from "./cast.js";
import { HOP, LAND, PULSE, QUAKE, SHOCKWAVE, SLUMP, WHIRL, leap } from "./motions.js";
import { play } from "./sound.js";

const one = (selector) => document.querySelector(selector);
const all = (selector) => document.querySelectorAll(selector);
const rem = (count) => count * parseFloat(getComputedStyle(document.documentElement).fontSize);

const rattle = (element) => shake(element, { reach: rem(0.5), duration: 450 });
const fling = (anchor, bit, count, rems = 8) => scatter(anchor, span(bit), { count, reach: rem(rems), falls: true });
const fire = (from, to) => shoot(from, to, span("shell"));
const charge = (attacker, victim) => attacker && victim && animate(attacker, leap(offset(attacker, victim)));
const shockwave = (anchor) => spawn(anchor, span("shockwave"), SHOCKWAVE);
const shakeTheGround = (timing) => animate(one(".battlefield"), QUAKE, timing);
const everyKaiju = (motion) => all(".beast .figure").forEach((each) => animate(each, motion));

/** It lasts until hold.js next sets the board. */
const pose = (actor, name) => actor?.matches(".figure") && actor.setAttribute("data-pose", name);

const exclaim = (seat, words, mood) => shout(figure(seat), words, `exclamation ${mood}`, { delay: 150, y: -rem(2.2) });

/** One kaiju moves. */
const solo = (motion, sound) => (cue) => {
  animate(figure(cue.seat ?? cue.target), motion);
  play(sound);
};

const sound = (name) => () => play(name);

function smash({ target, dealer, amount, card }) {
  const victim = figure(target);
  if (dealer === null) fire(gunner(card), victim);
  else {
    pose(figure(dealer), "attack");
    charge(figure(dealer), victim);
  }
  if (!amount) return play("blip");
  fling(victim, "rubble", Math.min(4 + 2 * amount, 14));
  shakeTheGround({ delay: 200 });
  play("crash");
}

function wound({ target, dealer, amount, card }) {
  if (dealer !== target) fire(Number.isInteger(dealer) ? figure(dealer) : gunner(card), figure(target));
  exclaim(target, amount ? `Ow! ${amount}` : "Nope!", amount ? "hurt" : "plain");
  if (!amount) return;
  pose(figure(target), "flinch");
  rattle(one(`#kaiju-${target}`));
}

function celebrate(anchor, tune) {
  fling(anchor, "streamer", 18, 16);
  all(".beast .figure").forEach((each) => pose(each, "cheer"));
  play(tune);
}

const SCENES = {
  played: sound("roar"),
  copied: sound("roar"),
  passive_used: sound("roar"),
  unleashed: sound("powerUp"),
  sheet_swapped: sound("powerUp"),
  answered: sound("blip"),
  prevented: sound("blip"),
  stunned: sound("droop"),
  fizzled: sound("droop"),
  plot_drawn: sound("flip"),
  twisted: sound("twist"),
  human_turn_began: sound("siren"),
  briefed: sound("fanfare"),
  token_blocked: sound("menace"),
  stalemate: sound("defeat"),
  stack_replaced: solo(WHIRL, "flip"),
  dial_turned: solo(WHIRL, "dice"),
  passed: solo(SLUMP, "blip"),
  resumed: solo(HOP, "blip"),
  voted: solo(HOP, "blip"),
  plays_gained: solo(HOP, "heal"),
  stun_lifted: solo(HOP, "heal"),
  audience_voted: solo(HOP, "powerUp"),
  vote_closed: ({ seat }) => celebrate(figure(seat), "fanfare"),
  token_earned: ({ side }) => celebrate(figure(side), "fanfare"),
  transformed: ({ healing }) => play(healing ? "heal" : "powerUp"),

  damaged(cue, cues) {
    if (cue.target in SCENERY) return smash(cue);
    cues.forEach(wound);
    play("hit");
  },
  turn_began({ round }) {
    everyKaiju(round === 1 ? LAND : HOP);
    animate(one("#round"), PULSE);
    play("roar");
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
    if (!(target in SCENERY)) exclaim(target, `Heal ${amount}`, "mended");
    fling(figure(target), "sparkle", 8, 4);
    play("heal");
  },
  melted_down({ seat }) {
    shockwave(figure(seat));
    shakeTheGround();
    play("explosion");
  },
  champion_entered() {
    shakeTheGround({ delay: 350 });
    play("menace");
  },
  champion_destroyed({ champion }) {
    fling(gunner(champion), "rubble", 14, 12);
    play("explosion");
  },
  boss_arrived({ boss }) {
    shockwave(gunner(boss));
    shakeTheGround({ delay: 350, iterations: 2 });
    play("menace");
  },
  boss_health_changed({ boss, change }) {
    rattle(one("#boss"));
    fling(gunner(boss), change < 0 ? "rubble" : "sparkle", 8);
    play(change < 0 ? "crash" : "heal");
  },
  boss_beaten({ boss }) {
    shakeTheGround();
    celebrate(gunner(boss), "explosion");
  },
  won() {
    celebrate(one(".battlefield"), "victory");
    all(".mecha").forEach((each) => (each.dataset.pose = "stunned"));
    shakeTheGround();
  },
  lost() {
    all(".beast .figure").forEach((each) => pose(each, "stunned"));
    all('.mecha, [data-phase="here"] > .titan').forEach((each) => (each.dataset.pose = "cheer"));
    play("defeat");
  },
};

export function act({ cue, cues }) {
  SCENES[cue.kind]?.(cue, cues);
}
