// Floats the audience's emoji. A TV floats what the running totals gain.

import { onConnect, onPush } from "./pushes.js";

const MOST_ALOFT = 24;

const sky = document.createElement("div");
sky.className = "cheers";
sky.setAttribute("aria-hidden", true);
sky.addEventListener("animationend", ({ target }) => target.remove());
document.body.append(sky);

const room = () => MOST_ALOFT - sky.childElementCount;

/** `left` is a CSS length, and `size` a factor. */
export function float(emoji, left, size = 1, delay = 0) {
  if (room() < 1) return;
  const made = document.createElement("i");
  made.textContent = emoji;
  Object.assign(made.style, { left, fontSize: `${size}em` });
  made.style.setProperty("--delay", `${delay}ms`);
  made.style.setProperty("--drift", Math.random() * 2 - 1);
  sky.append(made);
}

/** A crowd gets a fair sample of its emoji, bigger and spread further from its corner. */
function floatSome(emoji, gains) {
  const total = gains.reduce((sum, gain) => sum + gain);
  const count = Math.min(total, Math.ceil(room() / 3));
  const size = Math.min(1 + total / 60, 1.4);
  const spread = Math.min(12 + 3 * (total + sky.childElementCount), 60);
  for (let at = 0; at < count; at++) {
    let rest = ((at + Math.random()) / count) * total;
    const kind = gains.findIndex((gain) => (rest -= gain) < 0);
    float(emoji[kind], `${96 - Math.random() * spread}%`, size, at && Math.random() * 700);
  }
}

let before = null;

onConnect(() => (before = null));
onPush(() => {
  const source = document.querySelector("[data-cheers]")?.dataset;
  const totals = source?.cheers.split(" ").map(Number);
  if (totals && before) floatSome(source.emoji.split(" "), totals.map((total, at) => Math.max(0, total - before[at])));
  before = totals;
});
