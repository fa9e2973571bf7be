// Acts out each kind of event.

import { enter } from "../js/effects.js";
import { inTurn, perform } from "../js/performer.js";
import * as board from "../rivals/board.js";

const TUMBLE_MS = 560;
const OUTCOMES = { tied: "A tie!", missed: "Missed!", escaped: "Escaped!" };

function tumble(seat, at) {
  const thrown = document.querySelector(`[data-thrower="${seat}"]`);
  [...(thrown?.children ?? [])].forEach((part, place) => {
    const from = { transform: `translateY(-90%) rotate(${place % 2 ? 1.2 : -1.2}turn) scale(0.4)` };
    // The total comes as the dice stop.
    if (part.matches(".die")) enter(part, from, { delay: at, duration: TUMBLE_MS });
    else enter(part, {}, { delay: at + TUMBLE_MS * 0.75, duration: TUMBLE_MS * 0.25 });
  });
  return TUMBLE_MS;
}

function attack({ piece, space, target, target_space: aim, is_ranged: isRanged }, at) {
  const strike = isRanged ? board.beam(space, aim, at) : board.lunge(piece, space, aim, at);
  board.shake(target, at + strike / 2);
  return strike;
}

/** Start a cue's animations `at` a time from now. Return how long the next should wait. */
function act(cue, at) {
  switch (cue.kind) {
    case "artifact_placed":
      board.shout(cue.space, `B${cue.blue} R${cue.red}`, "gain", at);
      return board.drop(`stack-${cue.space}`, at);
    case "picked_up":
      return board.vanish(`stack-${cue.space}`, at);
    case "played":
    case "equipped":
      return board.banner(board.nameOf(cue.card), at);
    case "moved":
      return board.travel(cue.piece, [cue.start, cue.to], at);
    case "snared":
      return board.shout(cue.space, "Stuck!", "hurt", at);
    case "grew":
    case "hatched":
      return board.drop(cue.piece, at);
    case "attacked":
      return attack(cue, at);
    case "rolled":
    case "adjusted":
      return tumble(cue.seat, at);
    case "combat_ended":
      return board.banner(OUTCOMES[cue.result] ?? `${cue.attack} to ${cue.counter}`, at);
    case "fell":
      board.blast(cue.space, at);
      board.shout(cue.space, "Out!", "hurt", at);
      return board.vanish(cue.piece, at);
    case "crumbled":
      board.quake(at);
      return board.banner("The edge sinks!", at);
    default:
      return 0;
  }
}

perform((cues) => inTurn(cues, act), board.rememberPieces);
