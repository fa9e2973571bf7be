// Animations over a board that already shows the outcome. Each starts `at` a time from now, and
// returns how long the next should wait. A piece is a <g data-piece> that is put in its place by
// its transform, around a <g> that can be moved about.

const STEP_MS = 220;
const BEAT_MS = 360;

const board = () => document.querySelector("svg.board");
const pieceOf = (id) => document.querySelector(`[data-piece="${id}"]`);
const bodyOf = (id) => (pieceOf(id) ?? ghostOf(id))?.firstElementChild;
const centreOf = (shape) => {
  const { e: x, f: y } = shape.transform.baseVal.consolidate().matrix;
  return { x, y };
};
const pointOf = (space) => centreOf(document.querySelector(`[data-space="${space}"]`));
const moved = ({ x, y }, from = { x: 0, y: 0 }) => `${x - from.x}px ${y - from.y}px`;

let lastSeen = new Map();

/** Keep a copy of each piece, since the next move may take it off the board. */
export function rememberPieces() {
  for (const ghost of lastSeen.values()) {
    const shows = ghost.getAnimations({ subtree: true }).map((each) => each.finished);
    Promise.allSettled(shows).then(() => ghost.remove());
  }
  const pieces = [...document.querySelectorAll("[data-piece]")];
  lastSeen = new Map(pieces.map((piece) => [piece.dataset.piece, piece.cloneNode(true)]));
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function flash(holder, actor, frames, timing) {
  document.getElementById("effects").append(holder);
  actor.animate(frames, { ...timing, fill: "both" }).onfinish = () => holder.remove();
}

function flashAt({ x, y }, actor, frames, timing) {
  flash(shape("g", { transform: `translate(${x} ${y})` }, actor), actor, frames, timing);
}

/** Move a piece along some spaces. It may move again, or be gone, before the move is over. */
export function travel(id, spaces, at, { spin = 0, lift = 1 } = {}) {
  const piece = pieceOf(id) ?? ghostOf(id);
  if (!piece || spaces.length < 2) return 0;
  const body = piece.firstElementChild;
  const home = centreOf(piece);
  // It may stand off-centre in a space that it shares.
  const stopIn = (space) => (space === piece.dataset.at ? home : pointOf(space));
  const frames = spaces.map((space, step) => ({
    translate: moved(stopIn(space), home),
    rotate: `${(spin * step) / (spaces.length - 1)}turn`,
  }));
  const duration = STEP_MS * Math.min(spaces.length, 5);
  // Its first leg holds it at the start, and a ghost stays wherever its last leg leaves it.
  const isFirst = !body.getAnimations().some((each) => each.id === "travel");
  const fills = piece.dataset.piece ? ["backwards", "none"] : ["both", "forwards"];
  body.animate(frames, { id: "travel", duration, delay: at, fill: fills[isFirst ? 0 : 1] });
  if (lift > 1) body.animate({ scale: [1, lift, lift, 1] }, { duration, delay: at });
  return duration;
}

/** Jab towards a neighbouring space. */
export function lunge(id, from, to, at) {
  const [start, end] = [from, to].map(pointOf);
  const reach = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const frames = ["0 0", moved(reach, start), "0 0"].map((translate) => ({ translate }));
  bodyOf(id)?.animate(frames, { duration: BEAT_MS, delay: at, composite: "add" });
  return BEAT_MS;
}

function ghostOf(id) {
  const ghost = lastSeen.get(id);
  if (!ghost || ghost.isConnected) return ghost;
  for (const each of [ghost, ...ghost.querySelectorAll("[id]")]) each.removeAttribute("id");
  delete ghost.dataset.piece;
  document.getElementById("effects").append(ghost);
  return ghost;
}

/** Show a piece that has left the board until its moment comes. */
export function vanish(id, at) {
  const ghost = pieceOf(id) ? null : ghostOf(id);
  if (!ghost) return 0;
  const frames = [{}, { scale: 1.4, offset: 0.3 }, { scale: 0, opacity: 0 }];
  ghost.firstElementChild.animate(frames, { duration: BEAT_MS, delay: at, fill: "forwards" });
  return BEAT_MS;
}

export function drop(id, at) {
  const frames = [{ opacity: 0, scale: 4 }, { opacity: 1, scale: 0.8, offset: 0.8 }, {}];
  const timing = { duration: BEAT_MS, delay: at, fill: "backwards", easing: "ease-in" };
  pieceOf(id)?.firstElementChild.animate(frames, timing);
  return BEAT_MS;
}

export function shake(shaken, at) {
  const frames = [0, -7, 7, -5, 3, 0].map((x) => ({ translate: `${x}px 0` }));
  shaken?.animate(frames, { duration: BEAT_MS, delay: at, composite: "add" });
  return BEAT_MS;
}

export const shakePiece = (id, at) => shake(bodyOf(id), at);

export function blast(space, at) {
  const frames = [{ scale: 0, opacity: 1 }, { scale: 1.4, opacity: 0 }];
  flashAt(pointOf(space), shape("circle", { r: 60 }), frames, { duration: 600, delay: at });
  return BEAT_MS;
}

/** A starburst that flings debris. */
export function shatter(space, at) {
  const point = pointOf(space);
  const around = (turn, reach) => [Math.cos, Math.sin].map((of) => of(turn * 2 * Math.PI) * reach);
  const spikes = Array.from({ length: 18 }, (_, tip) => around(tip / 18, tip % 2 ? 30 : 62));
  const burst = [{ scale: 0 }, { scale: 1.1, opacity: 1, offset: 0.35 }, { scale: 1.3, opacity: 0 }];
  flashAt(point, shape("polygon", { points: spikes.join(" ") }), burst, { duration: 560, delay: at });
  for (let bit = 0; bit < 7; bit++) {
    const [x, y] = around((bit + Math.random()) / 7, 70 + 50 * Math.random());
    const frames = [
      { scale: 0, translate: "0 0", rotate: "0turn" },
      { scale: 1.2, offset: 0.1 },
      { scale: 1, offset: 0.7 },
      { scale: 0, translate: moved({ x, y }), rotate: "1turn" },
    ];
    const timing = { duration: 800, delay: at, easing: "ease-out" };
    flashAt(point, shape("path", { d: "M-9-6 8-9 10 5-5 9z" }), frames, timing);
  }
  return BEAT_MS;
}

export function beam(from, to, at) {
  const [{ x: x1, y: y1 }, { x: x2, y: y2 }] = [from, to].map(pointOf);
  const line = shape("line", { x1, y1, x2, y2, pathLength: 1, "stroke-dasharray": 1 });
  const frames = [
    { strokeDashoffset: 1, opacity: 0 },
    { strokeDashoffset: 0.9, opacity: 1, offset: 0.05 },
    { strokeDashoffset: 0, opacity: 1, offset: 0.4 },
    { strokeDashoffset: 0, opacity: 0 },
  ];
  flash(line, line, frames, { duration: BEAT_MS * 2, delay: at });
  return BEAT_MS;
}

/** Float a few words up from a space. They keep clear of the board's edges. */
export function shout(space, words, mood, at) {
  const { x, y } = pointOf(space);
  const box = board().viewBox.baseVal;
  const reach = words.length * 11;
  const point = {
    x: Math.min(Math.max(x, box.x + reach), box.x + box.width - reach),
    y: Math.max(y, box.y + 100),
  };
  const frames = [
    { opacity: 0, translate: "0 0", scale: 0.3 },
    { opacity: 1, translate: "0 -24px", scale: 1.15, offset: 0.15 },
    { opacity: 1, offset: 0.75 },
    { opacity: 0, translate: "0 -64px", scale: 1 },
  ];
  flashAt(point, shape("text", { class: mood }, words), frames, { duration: 1300, delay: at });
  return BEAT_MS;
}

/** Sweep a headline across the board. */
export function banner(words, at) {
  const { x, y, width, height } = board().viewBox.baseVal;
  const size = Math.min(96, (2 * width) / words.length);
  const frames = [
    { opacity: 0, translate: "-300px 0" },
    { opacity: 1, translate: "-10px 0", offset: 0.15 },
    { opacity: 1, translate: "10px 0", offset: 0.85 },
    { opacity: 0, translate: "300px 0" },
  ];
  const text = shape("text", { class: "banner", "font-size": size }, words);
  flashAt({ x: x + width / 2, y: y + height * 0.4 }, text, frames, { duration: 1100, delay: at });
  return BEAT_MS * 2;
}
