// Makes the board look as it did before the cues that are still to be told.
//
// It lays custom properties over the server's HTML, where morphing leaves them alone, and takes each
// beast's form and pose from the cast. So with no cues left, the board is at the true state.

import { element } from "../../js/element.js";
import { readCast, roundBefore, source } from "../show/beats.js";
import { formBefore, kaiju } from "../show/posters.js";
import { SCENERY } from "./cast.js";

const POSITIONS = 6;
const HUMAN_POSITIONS = 10;
const FORMS = ["Base", "Charged", "Unstable"];

let overrides = [];

/** The `staged` cues have been told, but the poster is still saying them. */
export function holdBack(cues, staged) {
  for (const [element, name] of overrides) element.style.removeProperty(name);
  overrides = [];
  if (!source()) return;
  const cast = readCast();

  const turns = cues.filter((cue) => "before" in cue);
  for (const seat of cast.names.keys()) {
    const own = turns.filter((cue) => cue.target === seat);
    if (own.length) holdKaiju(seat, own);
    holdBeast(seat, cues.filter((cue) => cue.seat === seat), cast);
  }
  for (const side of Object.keys(SCENERY)) holdHumans(side, cues);
  holdTokens(cues.find((cue) => cue.kind === "token_earned"));
  holdBoss(cues.find(({ kind }) => kind.startsWith("boss_")));
  holdTurn(cues, cast);
  conceal(`#effects li:nth-last-child(-n + ${cues.filter((cue) => cue.kind === "effect_began").length})`);

  for (const { kind, champion } of cues) {
    // A status may be of a later turn or question, and a shield of a champion to come.
    if (cast.is_asking || kind.endsWith("turn_began")) override('[id^="status-"]', "--early", 1);
    if (kind === "champion_entered") override(".human, .wards", "--unwarded", 1);
    if (kind === "champion_destroyed") override(`[id="mecha-${champion}"]`, "--standing", 1);
  }
  for (const { kind, move, place, champion } of [...cues, ...staged]) {
    conceal(`#log-${move}-${place}`);
    if (kind === "champion_entered") conceal(`[id="champion-${champion}"], [id="mecha-${champion}"]`);
  }
  if (staged.some(({ kind, boss }) => boss && kind !== "boss_health_changed")) conceal("#titan");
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
  override(panel, "--told-colour", `var(--${FORMS[form].toLowerCase()})`);
  relabel(`${panel} .chip[data-form]`, `${FORMS[form]} ${damage % POSITIONS}`);
  for (const part of FORMS.keys()) {
    const steps = Math.max(0, Math.min(POSITIONS, damage - part * POSITIONS));
    override(`${panel} .meter i:nth-child(${part + 1})`, "--told-steps", steps);
  }
}

function holdBeast(seat, cues, cast) {
  const change = cues.find(({ kind }) => kind === "transformed");
  const stun = cues.find(({ kind }) => kind === "stunned" || kind === "stun_lifted");
  const isStunned = stun ? stun.kind === "stun_lifted" : cast.stunned.includes(seat);
  const form = change ? formBefore(change) : cast.forms[seat];
  const figure = document.querySelector(`#beast-${seat} .figure`);
  if (figure.dataset.form !== form) figure.querySelector(".creature").replaceWith(kaiju(seat, form));
  Object.assign(figure.dataset, { form, pose: isStunned ? "stunned" : "idle" });
  if (stun) conceal(`#status-${seat}`);
}

function holdHumans(side, cues) {
  const isToken = (cue) => cue.kind.startsWith("token_") && cue.side === side;
  const next = cues.find((cue) => isToken(cue) || (cue.target === side && "before" in cue));
  if (!next) return;
  // Between the last blow and its token, earned or blocked, everything lies in ruins.
  const position = isToken(next) ? HUMAN_POSITIONS : next.before;
  override(`#${side}, ${SCENERY[side]}`, "--told-position", position);
  relabel(`#${side} .readout`, position);
  conceal(`#${side} .threats, #${side} h3`);
}

function holdTokens(next) {
  if (!next) return;
  const needed = document.querySelectorAll("#tokens li").length;
  override("#skyline", "--told-tokens", next.tokens - 1);
  conceal(`#tokens li:nth-child(n + ${next.tokens})`);
  relabel("#tokens > span", `${next.tokens - 1}/${needed}`);
}

function holdBoss(next) {
  if (!next) return;
  if (next.kind === "boss_arrived") return override("#boss, #titan", "--coming", 1);
  const health = next.kind === "boss_beaten" ? 0 : next.health - next.change;
  override("#boss, #titan", "--standing", 1);
  override(`#boss .pips i:nth-child(-n + ${health})`, "--full", 1);
  override(`#boss .pips i:nth-child(n + ${health + 1})`, "--spent", 1);
  relabel("#boss .readout", health);
}

/** The heading is of a turn that has yet to begin. */
function holdTurn(cues, cast) {
  const heading = document.getElementById("told-turn");
  const next = cues.find(({ kind }) => kind.endsWith("turn_began"));
  if (!next) return heading.replaceChildren();
  const round = roundBefore(cues) ?? cast.round;
  const whose = next.kind === "turn_began" && !next.extra ? "The humans' turn" : "Kaijus attack!";
  heading.replaceChildren(`Round ${round} `, element("span", {}, whose));
}
