// Acts out each kind of event.

import { inTurn, perform } from "../js/performer.js";
import * as effects from "../rivals/effects.js";

const TUMBLE_MS = 560;
const OUTCOMES = { tied: "A tie!", missed: "Missed!", escaped: "Escaped!" };

function tumble(seat, at) {
  const thrown = document.querySelector(`[data-thrower="${seat}"]`);
  [...(thrown?.children ?? [])].forEach((part, place) => {
    const frames = part.matches(".die")
      ? [{ opacity: 0, rotate: `${place % 2 ? 1.2 : -1.2}turn`, translate: "0 -90%", scale: 0.4 }, {}]
      : [{ opacity: 0 }, { opacity: 0, offset: 0.9 }, {}];
    part.animate(frames, { duration: TUMBLE_MS, delay: at, fill: "backwards", easing: "ease-out" });
  });
  return TUMBLE_MS;
}

function attack({ piece, space, target, target_space: aim, is_ranged: isRanged }, at) {
  const strike = isRanged ? effects.beam(space, aim, at) : effects.lunge(piece, space, aim, at);
  effects.shakePiece(target, at + strike / 2);
  return strike;
}

/** Start a cue's animations `at` a time from now. Return how long the next should wait. */
function act(cue, at) {
  switch (cue.kind) {
    case "artifact_placed":
      effects.shout(cue.space, `B${cue.blue} R${cue.red}`, "gain", at);
      return effects.drop(`stack-${cue.space}`, at);
    case "picked_up":
      return effects.vanish(`stack-${cue.space}`, at);
    case "played":
    case "equipped":
      return effects.banner(JSON.parse(document.getElementById("board").dataset.names)[cue.card], at);
    case "moved":
      return effects.travel(cue.piece, [cue.start, cue.to], at);
    case "snared":
      return effects.shout(cue.space, "Stuck!", "hurt", at);
    case "grew":
    case "hatched":
      return effects.drop(cue.piece, at);
    case "attacked":
      return attack(cue, at);
    case "rolled":
    case "adjusted":
      return tumble(cue.seat, at);
    case "combat_ended":
      return effects.banner(OUTCOMES[cue.result] ?? `${cue.attack} to ${cue.counter}`, at);
    case "fell":
      effects.blast(cue.space, at);
      effects.shout(cue.space, "Out!", "hurt", at);
      return effects.vanish(cue.piece, at);
    case "crumbled":
      effects.shake(document.getElementById("board"), at);
      return effects.banner("The edge sinks!", at);
    default:
      return 0;
  }
}

perform((cues) => inTurn(cues, act), effects.rememberPieces);
