// The motions of the figures on the battlefield, for animate() and spawn() in js/effects.js.

const eased = (duration, transform, more) => ({ frames: { transform, ...more }, duration, easing: "ease-in-out" });
const each = (name, ...values) => values.map((value) => `${name}(${value})`);

export const QUAKE = eased(650, each("translate", 0, "0, 0.5rem", "-0.4rem, -0.3rem", "0.4rem, 0.2rem", 0));
export const HOP = eased(600, each("translateY", 0, "-25%", 0, "-10%", 0));
export const PULSE = eased(700, each("scale", 1, 1.5, 1));
export const SLUMP = eased(700, each("scale", 1, "1.1, 0.8", 1));
export const WHIRL = eased(800, each("rotate", "0turn", "1turn"));
export const LAND = eased(900, each("translateY", "-30rem", 0, "-1rem", 0), { offset: [0, 0.6, 0.8, 1] });
export const SHOCKWAVE = { ...eased(1000, each("scale", 0, 1), { opacity: [1, 1, 0] }), easing: "ease-out" };

/** Leap at something that is `x` pixels away, and back. */
export function leap({ x }) {
  const path = each("translate", 0, `${x * 0.35}px, -25%`, `${x * 0.7}px, 0`, 0);
  return eased(900, path, { offset: [0, 0.12, 0.3, 1] });
}
