// Shared animations, in HTML or SVG. They play over a page that already shows the outcome,
// leave nothing behind, and do nothing for someone who wants less motion.
//
// A motion is `{ frames, ...timing }`, as Element.animate() takes them, and an effect's last
// argument overrides its timing, most often with a `delay`. A sprite is an element that lives in
// the screen's effects layer while it is animated, and gets its look from the game's CSS.
// Lengths are in the layer's pixels or SVG units. An effect on a missing element does nothing.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersReducedMotion = () => reducedMotion.matches;

export const layer = () => document.getElementById("animations");

// Making and placing elements

const PLACEMENT = ["x", "y", "width", "height", "viewBox", "preserveAspectRatio", "transform"];

const isSvg = (element) => element instanceof SVGElement;
export const shift = ({ x, y }) => `translate(${x}px, ${y}px)`;

export function span(className, textContent = "") {
  return Object.assign(document.createElement("span"), { className, textContent });
}

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A new <g> or <svg> around `children`, with the origin and the units of `anchor`. */
export function overlay(anchor, ...children) {
  const names = PLACEMENT.filter((name) => anchor.hasAttribute(name));
  const placement = Object.fromEntries(names.map((name) => [name, anchor.getAttribute(name)]));
  return svg(anchor.localName, placement, ...children);
}

/** The origin of a nested <svg> or a transformed <g>, or the centre of an HTML element. */
export function positionOf(element) {
  if (element instanceof SVGSVGElement) return { x: element.x.baseVal.value, y: element.y.baseVal.value };
  if (isSvg(element)) {
    const { e: x, f: y } = element.transform.baseVal.consolidate().matrix;
    return { x, y };
  }
  const [box, frame] = [element, layer()].map((each) => each.getBoundingClientRect());
  // A replay shrinks the whole screen.
  const scale = frame.width / layer().offsetWidth;
  return {
    x: (box.x + box.width / 2 - frame.x) / scale,
    y: (box.y + box.height / 2 - frame.y) / scale,
  };
}

export function offset(from, to) {
  const [start, end] = [from, to].map(positionOf);
  return { x: end.x - start.x, y: end.y - start.y };
}

// Animating what is on the page. Each of these returns its duration.

export function animate(element, { frames, ...defaults }, overrides) {
  const timing = { ...defaults, ...overrides };
  if (!prefersReducedMotion()) element?.animate(frames, timing);
  return timing.duration;
}

export function shake(element, { reach, ...timing }) {
  const frames = [0, -1, 1, -0.75, 0.45, 0].map((share) => ({ transform: `translateX(${share * reach}px)` }));
  return animate(element, { frames, duration: 360, composite: "add" }, timing);
}

/** Keep an element hidden through the delay, and then fade it in from the styles in `from`. */
export function enter(element, from, timing) {
  const frames = [{ opacity: 0, ...from }, {}];
  return animate(element, { frames, duration: 300, easing: "ease-out", fill: "backwards" }, timing);
}

export function hideFor(element, duration) {
  return duration && animate(element, { frames: { opacity: [0, 0] }, duration });
}

/** Move an element through `stops`, which are offsets from where it stands. `spin` is in turns. */
export function move(element, stops, { spin = 0, legEasing = "linear", ...timing }) {
  const frames = stops.map((stop, step) => ({
    transform: `${shift(stop)} rotate(${(spin * step) / (stops.length - 1)}turn)`,
    easing: legEasing,
  }));
  return animate(element, { frames, fill: "backwards" }, timing);
}

/** Skip every effect to its end. CSS animations and transitions go on. */
export function finishAll() {
  for (const animation of document.getAnimations()) {
    if (animation.constructor === Animation) animation.finish();
  }
}

// Sprites

/** Show `sprite` at `anchor` for as long as its motion lasts. */
export function spawn(anchor, sprite, { frames, ...defaults }, overrides) {
  if (prefersReducedMotion() || !anchor || !layer()) return;
  const placed = isSvg(sprite) ? overlay(anchor, sprite) : sprite;
  if (!isSvg(sprite)) {
    const { x, y } = positionOf(anchor);
    Object.assign(sprite.style, { left: `${x}px`, top: `${y}px` });
  }
  layer().append(placed);
  sprite.animate(frames, { fill: "both", ...defaults, ...overrides }).onfinish = () => placed.remove();
}

function label(words, className, attributes) {
  return isSvg(layer()) ? svg("text", { class: className, ...attributes }, words) : span(className, words);
}

/** Float a few words up from `anchor`, or from `x` and `y` beside it. CSS may give them a --tilt. */
export function shout(anchor, words, className, { x = 0, y = 0, ...timing } = {}) {
  const risen = (ems, size) => `translate(${x}px, calc(${y}px - ${ems}em)) rotate(var(--tilt, 0deg)) scale(${size})`;
  const frames = [
    { opacity: 0, transform: risen(0, 0.3) },
    { opacity: 1, transform: risen(0.5, 1.2), offset: 0.12 },
    { transform: risen(0.7, 1), offset: 0.3 },
    { opacity: 1, offset: 0.8 },
    { opacity: 0, transform: risen(1.5, 1) },
  ];
  spawn(anchor, label(words, className), { frames, duration: 1300 }, timing);
}

/** Sweep a headline across the layer. In SVG, `attributes` give its place and size. */
export function banner(words, attributes, timing) {
  const frames = {
    opacity: [0, 1, 1, 0],
    transform: [-40, -1.5, 1.5, 40].map((percent) => `translateX(${percent}%)`),
    offset: [0, 0.17, 0.83, 1],
  };
  spawn(layer(), label(words, "banner", attributes), { frames, duration: 1100 }, timing);
}

/** Grow a ring from nothing while it fades. */
export function blast(anchor, ring, timing) {
  spawn(anchor, ring, { frames: { transform: ["scale(0)", "scale(1.35)"], opacity: [1, 0] }, duration: 600 }, timing);
}

/** Lob `shot` from one element to another. */
export function shoot(from, to, shot, timing) {
  if (!from || !to) return;
  const { x, y } = offset(from, to);
  const transform = ["none", shift({ x: x / 2, y: y / 2 - 40 }), shift({ x, y })];
  spawn(from, shot, { frames: { transform, visibility: ["hidden", "visible"] }, duration: 300 }, timing);
}

const random = (most) => (Math.random() * 2 - 1) * most;

/** Fling copies of `bit` as far as `reach`: all around or, if it `falls`, up and down again. */
export function scatter(anchor, bit, { count, reach, falls = false, duration = 1200, ...timing }) {
  for (let made = 0; made < count; made++) {
    const angle = ((made + Math.random()) / count) * (falls ? -Math.PI : 2 * Math.PI);
    const distance = reach * (0.9 + random(0.4));
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
    const path = falls ? [{ x: x * 0.7, y }, { x, y: y + reach }] : [{ x, y }];
    const turnsPerLeg = random(2) / path.length;
    const frames = {
      transform: ["none", ...path.map((stop, leg) => `${shift(stop)} rotate(${turnsPerLeg * (leg + 1)}turn)`)],
      opacity: [0, 1, 1, 1, 1, 0],
    };
    const motion = { frames, duration: duration * (1 + random(0.25)), easing: "ease-out" };
    spawn(anchor, bit.cloneNode(true), motion, timing);
  }
}
