// Effects on a head-to-head game's board, by the names of its pieces and spaces. Each starts `at` a
// time from now, and returns how long the next should wait. A piece is a <g data-piece> that is put
// in its place by its transform, around a <g> that can be moved about.

import * as effects from "../js/effects.js";
import { animate, offset, shift, spawn, svg } from "../js/effects.js";

const STEP_MS = 220;
const BEAT_MS = 360;

const board = () => document.getElementById("board");
const spaceOf = (name) => document.querySelector(`[data-space="${name}"]`);
const pieceOf = (id) => document.querySelector(`[data-piece="${id}"]`);
const bodyOf = (id) => (pieceOf(id) ?? ghostOf(id))?.firstElementChild;
export const nameOf = (card) => JSON.parse(board().dataset.names)[card];

/** Copies of the pieces as they were before the newest move, by id. */
let ghosts = new Map();

/** Keep a copy of each piece, since the next move may take it off the board. */
export function rememberPieces() {
  for (const ghost of ghosts.values()) {
    const endings = ghost.getAnimations({ subtree: true }).map((each) => each.finished);
    Promise.allSettled(endings).then(() => ghost.remove());
  }
  const pieces = [...document.querySelectorAll("[data-piece]")];
  ghosts = new Map(pieces.map((piece) => [piece.dataset.piece, piece.cloneNode(true)]));
}

function ghostOf(id) {
  const ghost = ghosts.get(id);
  if (!ghost || ghost.isConnected) return ghost;
  for (const each of [ghost, ...ghost.querySelectorAll("[id]")]) each.removeAttribute("id");
  delete ghost.dataset.piece;
  effects.layer().append(ghost);
  return ghost;
}

/** Take a piece through some sizes, wherever other animations have put it. */
function resize(body, sizes, timing) {
  animate(body, { frames: { transform: sizes.map((size) => `scale(${size})`) }, composite: "add" }, timing);
}

/** Move a piece along some spaces. It may move again, or be gone, before the move is over. */
export function travel(id, spaces, at, { spin = 0, lift = 1 } = {}) {
  const piece = pieceOf(id) ?? ghostOf(id);
  if (!piece || spaces.length < 2) return 0;
  const body = piece.firstElementChild;
  // It may stand off-centre in a space that it shares.
  const stops = spaces.map((space) => offset(piece, space === piece.dataset.at ? piece : spaceOf(space)));
  const timing = { duration: STEP_MS * Math.min(spaces.length, 5), delay: at };
  // Its first leg holds it at the start, and a ghost stays wherever its last leg leaves it.
  const isFirst = !body.getAnimations().some((each) => each.id === "travel");
  const fills = piece.dataset.piece ? ["backwards", "none"] : ["both", "forwards"];
  effects.move(body, stops, { ...timing, spin, id: "travel", fill: fills[isFirst ? 0 : 1] });
  if (lift > 1) resize(body, [1, lift, lift, 1], timing);
  return timing.duration;
}

/** Jab towards a neighbouring space. */
export function lunge(id, from, to, at) {
  const { x, y } = offset(spaceOf(from), spaceOf(to));
  const frames = { transform: ["none", shift({ x: x / 2, y: y / 2 }), "none"] };
  return animate(bodyOf(id), { frames, duration: BEAT_MS, delay: at, composite: "add" });
}

/** Show a piece that has left the board until its moment comes. */
export function vanish(id, at) {
  if (pieceOf(id) || !ghostOf(id)) return 0;
  const timing = { duration: BEAT_MS, delay: at, fill: "forwards" };
  resize(bodyOf(id), [1, 1.4, 0.7, 0], timing);
  return animate(bodyOf(id), { frames: { opacity: [1, 0] } }, timing);
}

export function drop(id, at) {
  const frames = [{ opacity: 0, transform: "scale(4)" }, { opacity: 1, transform: "scale(0.8)", offset: 0.8 }, {}];
  const motion = { frames, duration: BEAT_MS, delay: at, fill: "backwards", easing: "ease-in" };
  return animate(pieceOf(id)?.firstElementChild, motion);
}

export const shake = (id, at) => effects.shake(bodyOf(id), { reach: 7, delay: at });
export const quake = (at) => effects.shake(board(), { reach: 7, delay: at });

export function blast(space, at) {
  effects.blast(spaceOf(space), svg("circle", { r: 60 }), { delay: at });
  return BEAT_MS;
}

/** A starburst that flings debris. */
export function shatter(space, at) {
  const around = (turn, reach) => [Math.cos, Math.sin].map((of) => of(turn * 2 * Math.PI) * reach);
  const points = Array.from({ length: 18 }, (_, tip) => around(tip / 18, tip % 2 ? 30 : 62)).join(" ");
  const frames = [{ transform: "scale(0)" }, { transform: "scale(1.1)", opacity: 1, offset: 0.35 }, { transform: "scale(1.3)", opacity: 0 }];
  spawn(spaceOf(space), svg("polygon", { points }), { frames, duration: 560, delay: at });
  const debris = svg("path", { d: "M-9-6 8-9 10 5-5 9z" });
  effects.scatter(spaceOf(space), debris, { count: 7, reach: 105, duration: 800, delay: at });
  return BEAT_MS;
}

export function beam(from, to, at) {
  const { x: x2, y: y2 } = offset(spaceOf(from), spaceOf(to));
  const line = svg("line", { x2, y2, pathLength: 1, "stroke-dasharray": 1 });
  const frames = { strokeDashoffset: [1, 0.9, 0, 0], opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.4, 1] };
  spawn(spaceOf(from), line, { frames, duration: BEAT_MS * 2, delay: at });
  return BEAT_MS;
}

/** The words keep clear of the board's edges. */
export function shout(space, words, mood, at) {
  const from = effects.positionOf(spaceOf(space));
  const box = board().viewBox.baseVal;
  const margin = words.length * 11;
  const x = Math.min(Math.max(from.x, box.x + margin), box.x + box.width - margin) - from.x;
  const y = Math.max(box.y + 100 - from.y, 0);
  effects.shout(spaceOf(space), words, mood, { x, y, delay: at });
  return BEAT_MS;
}

export function banner(words, at) {
  const { x, y, width, height } = board().viewBox.baseVal;
  const size = Math.min(96, (2 * width) / words.length);
  effects.banner(words, { x: x + width / 2, y: y + height * 0.4, "font-size": size }, { delay: at });
  return BEAT_MS * 2;
}
