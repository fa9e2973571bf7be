// The stage's tricks. They leave nothing behind, and do nothing for someone who wants less motion.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
export const isCalm = () => calm.matches;

const MOTIONS = {
  flinch: [450, { translate: ["0", "-12%", "8%", "-5%", "0"], rotate: ["0deg", "-9deg", "0deg"] }],
  rattle: [450, { translate: ["0", "0.5rem", "-0.4rem", "0.25rem", "0"] }],
  quake: [650, { translate: ["0 0", "0 0.5rem", "-0.4rem -0.3rem", "0.4rem 0.2rem", "0 0"] }],
  hop: [600, { translate: ["0 0", "0 -25%", "0 0", "0 -10%", "0 0"] }],
  swell: [1100, { scale: [1, 0.8, 1.6, 1.45, 1.6, 1], rotate: ["0deg", "-8deg", "8deg", "0deg"] }],
  pulse: [700, { scale: [1, 1.5, 1] }],
  slump: [700, { scale: ["1", "1.1 0.8", "1"] }],
  whirl: [800, { rotate: ["0turn", "1turn"] }],
  land: [900, { translate: ["0 -30rem", "0 0", "0 -1rem", "0 0"], offset: [0, 0.6, 0.8, 1] }],
};

const random = (reach) => (Math.random() * 2 - 1) * reach;

export function animate(element, motion) {
  const [duration, frames] = MOTIONS[motion];
  if (!isCalm()) element?.animate(frames, { duration, easing: "ease-in-out" });
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function between(from, to) {
  const [start, end] = [centre(from), centre(to)];
  // A replay shrinks the whole table.
  const table = document.getElementById("table");
  const scale = table.getBoundingClientRect().width / table.offsetWidth;
  return { x: (end.x - start.x) / scale, y: (end.y - start.y) / scale };
}

/** Put a short-lived piece over `anchor`. Its look is the CSS class `look`. */
function spawn(anchor, look, frames, timing, text = "") {
  const layer = document.getElementById("sparks");
  if (isCalm() || !anchor || !layer) return;
  const piece = Object.assign(document.createElement("span"), { className: look, textContent: text });
  const { x, y } = between(layer, anchor);
  piece.style.left = `calc(50% + ${x}px)`;
  piece.style.top = `calc(50% + ${y}px)`;
  layer.append(piece);
  piece.animate(frames, timing).onfinish = () => piece.remove();
}

export function charge(attacker, victim) {
  if (isCalm() || !attacker || !victim) return;
  const { x } = between(attacker, victim);
  const translate = ["0 0", `${x * 0.45}px -35%`, `${x * 0.85}px 0`, "0 0"];
  const frames = { translate, zIndex: [1, 1, 1, 1], offset: [0, 0.12, 0.3, 1] };
  attacker.animate(frames, { duration: 900, easing: "ease-in-out" });
}

export function shoot(source, victim) {
  if (!source || !victim) return;
  const { x, y } = between(source, victim);
  spawn(source, "shell", { translate: ["0 0", `${x / 2}px ${y / 2 - 40}px`, `${x}px ${y}px`] }, 300);
}

export function exclaim(anchor, text, mood) {
  const frames = {
    scale: [0, 1.25, 1, 1, 0.9],
    translate: ["0 0", "0 -1rem", "0 -1.2rem", "0 -2rem", "0 -3rem"],
    opacity: [1, 1, 1, 1, 0],
    offset: [0, 0.1, 0.2, 0.85, 1],
  };
  spawn(anchor, `exclamation ${mood}`, frames, { duration: 1300, delay: 200, fill: "backwards" }, text);
}

export function scatter(anchor, look, count, reach = 8) {
  for (let piece = 0; piece < count; piece++) {
    const [x, y] = [random(reach), -Math.abs(random(reach))];
    const frames = {
      translate: ["0 0", `${x * 0.7}rem ${y}rem`, `${x}rem ${y + reach}rem`],
      rotate: ["0deg", `${random(720)}deg`],
      opacity: [0, 1, 1, 1, 1, 0],
    };
    spawn(anchor, look, frames, { duration: 1200 + random(300), easing: "ease-out" });
  }
}

export function shockwave(anchor) {
  spawn(anchor, "shockwave", { scale: [0, 1], opacity: [1, 1, 0] }, { duration: 1000, easing: "ease-out" });
}
