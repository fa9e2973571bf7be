// The motions of the figures on the battlefield, for animate() and spawn() in js/effects.js.

const eased = (duration, frames) => ({ frames, duration, easing: "ease-in-out" });

export const FLINCH = eased(450, { translate: ["0", "-12%", "8%", "-5%", "0"], rotate: ["0deg", "-9deg", "0deg"] });
export const QUAKE = eased(650, { translate: ["0 0", "0 0.5rem", "-0.4rem -0.3rem", "0.4rem 0.2rem", "0 0"] });
export const HOP = eased(600, { translate: ["0 0", "0 -25%", "0 0", "0 -10%", "0 0"] });
export const SWELL = eased(1100, { scale: [1, 0.8, 1.6, 1.45, 1.6, 1], rotate: ["0deg", "-8deg", "8deg", "0deg"] });
export const PULSE = eased(700, { scale: [1, 1.5, 1] });
export const SLUMP = eased(700, { scale: ["1", "1.1 0.8", "1"] });
export const WHIRL = eased(800, { rotate: ["0turn", "1turn"] });
export const LAND = eased(900, { translate: ["0 -30rem", "0 0", "0 -1rem", "0 0"], offset: [0, 0.6, 0.8, 1] });
export const SHOCKWAVE = { frames: { scale: [0, 1], opacity: [1, 1, 0] }, duration: 1000, easing: "ease-out" };

/** Leap at something that is `x` pixels away, and back. */
export function leap({ x }) {
  const translate = ["0 0", `${x * 0.45}px -35%`, `${x * 0.85}px 0`, "0 0"];
  return eased(900, { translate, zIndex: [1, 1, 1, 1], offset: [0, 0.12, 0.3, 1] });
}
