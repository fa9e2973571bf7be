// Animations over a page that already shows the outcome. Each waits for its `delay`.

import { overlay, placeOf, pointOf, shape } from "./places.js";

// Over half the width of a wound's words, in a space's units.
const ASIDE = 22;
const STEP_MS = 190;
export const TUMBLE_MS = 520;

/** Bring a figure from the first of `spaces` to where it stands, and return how long that takes. */
export function walk(figure, spaces, delay) {
  if (!figure || spaces.length < 2) return 0;
  const [endX, endY] = pointOf(figure.firstElementChild);
  const frames = spaces
    .map((space) => pointOf(placeOf(space)))
    .map(([x, y]) => ({ transform: `translate(${x - endX}%, ${y - endY}%)`, easing: "ease-in-out" }));
  const duration = STEP_MS * spaces.length;
  figure.animate(frames, { duration, delay, fill: "backwards" });
  return duration;
}

export function shake(piece, delay) {
  const frames = [0, -4, 4, -3, 2, 0].map((x) => ({ translate: `${x}px 0` }));
  piece?.animate(frames, { duration: 360, delay });
}

export function appear(piece, delay) {
  const frames = [{ opacity: 0, scale: 2.5 }, {}];
  piece?.animate(frames, { duration: 350, delay, fill: "backwards", easing: "ease-in" });
}

export function tumble(dice, delay) {
  dice.forEach((die, place) => {
    const turn = place % 2 ? 1 : -1;
    const frames = [
      { transform: `translateY(-130%) rotate(${turn * 420}deg) scale(0.5)`, opacity: 0, color: "#0000" },
      { transform: `rotate(${turn * 110}deg)`, opacity: 1, color: "#0000", offset: 0.5 },
      { transform: `translateY(-28%) rotate(${turn * 35}deg)`, offset: 0.72 },
      {},
    ];
    die.animate(frames, { duration: TUMBLE_MS - 120, delay: delay + place * 24, fill: "backwards" });
  });
}

function flash(holder, piece, frames, timing) {
  document.getElementById("effects")?.append(holder);
  const animation = piece.animate(frames, { ...timing, fill: "both" });
  animation.onfinish = () => holder.remove();
}

/** Float a few words up from a piece of the map, or from its left (`side` -1) or right (1). */
export function shout(piece, words, mood, delay, side = 0) {
  if (!piece) return;
  const [across, down] = pointOf(piece);
  // Near an edge both sides move inwards, and near the top there is no room to rise.
  const inwards = across < 15 ? 1 : across > 85 ? -1 : 0;
  const x = side && (side + inwards) * ASIDE;
  const from = down < 18 ? 26 : 0;
  const [holder, text] = [overlay(piece), shape("text", { class: mood, x })];
  const frames = [
    { opacity: 0, transform: `translateY(${from}px) scale(0.3)` },
    { opacity: 1, transform: `translateY(${from - 10}px) scale(1.2)`, offset: 0.15 },
    { opacity: 1, offset: 0.75 },
    { opacity: 0, transform: `translateY(${from - 32}px)` },
  ];
  text.textContent = words;
  holder.append(text);
  flash(holder, text, frames, { duration: 1200, delay });
}

export function blast(piece, delay) {
  if (!piece) return;
  const [holder, ring] = [overlay(piece), shape("circle", { r: 34 })];
  holder.append(ring);
  const frames = [{ scale: 0, opacity: 1 }, { scale: 1.3, opacity: 0 }];
  flash(holder, ring, frames, { duration: 600, delay, easing: "ease-out" });
}

/** Sweep a headline across the map. */
export function banner(words, delay) {
  const text = shape("text", { class: "banner", x: "50%", y: "30%" });
  text.textContent = words;
  const frames = [
    { opacity: 0, transform: "translateX(-40%)" },
    { opacity: 1, transform: "translateX(-2%)", offset: 0.2 },
    { opacity: 1, transform: "translateX(2%)", offset: 0.8 },
    { opacity: 0, transform: "translateX(40%)" },
  ];
  flash(text, text, frames, { duration: 950, delay });
}
