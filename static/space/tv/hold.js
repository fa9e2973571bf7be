// Makes the board look as it did before the cues that are still to be told.
//
// It only lays custom properties over the server's HTML, where morphing leaves them alone. With
// no cues left there are none, so the board can't end anywhere but at the true state.

import { SCENERY } from "./cast.js";

const POSITIONS = 6;
const HUMAN_POSITIONS = 10;
const FORMS = ["Base", "Charged", "Unstable"];

let overrides = [];

export function holdBack(cues) {
  for (const [element, name] of overrides) element.style.removeProperty(name);
  overrides = [];

  const turns = cues.filter((cue) => "before" in cue);
  for (const seat of new Set(turns.map((cue) => cue.target).filter(Number.isInteger))) {
    holdKaiju(seat, turns.filter((cue) => cue.target === seat));
  }
  for (const side of Object.keys(SCENERY)) holdHumans(side, cues);
  holdTokens(cues.find((cue) => cue.kind === "token_earned"));
  for (const { kind, move, place, champion, seat } of cues) {
    conceal(`#log-${move}-${place}`);
    if (kind === "champion_entered") {
      conceal(`[id="champion-${champion}"], [id="mecha-${champion}"]`);
    }
    if (kind === "stunned") conceal(`#beast-${seat} .dizzy, #kaiju-${seat} header .chip`);
  }
}

function override(selector, name, value) {
  for (const element of document.querySelectorAll(selector)) {
    element.style.setProperty(name, value);
    overrides.push([element, name]);
  }
}

const conceal = (selector) => override(selector, "--untold", 1);
const relabel = (selector, text) => override(selector, "--told-text", `"${text}"`);

// A hit counts by its amount, because a meltdown takes the total round again.
const stepsOf = (cue) => (cue.kind === "damaged" ? cue.amount : cue.after - cue.before);

function holdKaiju(seat, turns) {
  const damage = turns[0].before;
  const form = Math.floor(damage / POSITIONS);
  const panel = `#kaiju-${seat}`;
  override(panel, "--lag", turns.reduce((sum, cue) => sum + stepsOf(cue), 0));
  override(`${panel}, #beast-${seat}`, "--told-colour", `var(--${FORMS[form].toLowerCase()})`);
  override(`#beast-${seat}`, "--told-form", form);
  relabel(`${panel} .chip[data-form]`, `${FORMS[form]} ${damage % POSITIONS}`);
  for (const part of FORMS.keys()) {
    const steps = Math.max(0, Math.min(POSITIONS, damage - part * POSITIONS));
    override(`${panel} .meter i:nth-child(${part + 1})`, "--told-steps", steps);
  }
}

function holdHumans(side, cues) {
  const isToken = (cue) => cue.kind === "token_earned" && cue.side === side;
  const next = cues.find((cue) => isToken(cue) || (cue.target === side && "before" in cue));
  if (!next) return;
  // Between the last blow and its token, everything lies in ruins.
  const position = isToken(next) ? HUMAN_POSITIONS : next.before;
  override(`#${side}, ${SCENERY[side]}`, "--told-position", position);
  relabel(`#${side} .readout`, position);
}

function holdTokens(next) {
  if (!next) return;
  const needed = document.querySelectorAll("#tokens li").length;
  conceal(`#tokens li:nth-child(n + ${next.tokens})`);
  relabel("#tokens > span", `${next.tokens - 1}/${needed}`);
}
