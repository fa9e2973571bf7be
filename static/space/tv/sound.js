// The show's sounds, and their switch.

import { isOn, playVoices, switchSound, tune } from "../../js/synth.js";

const SOUNDS = {
  blip: [["triangle", 520, 780, 0, 0.12]],
  hit: [["square", 900, 200, 0, 0.2], ["noise", 2500, 300, 0.22, 0.25]],
  crash: [["noise", 1800, 90, 0.2, 0.8], ["sine", 130, 35, 0.2, 0.5]],
  explosion: [["noise", 4000, 50, 0, 1.6], ["sawtooth", 110, 25, 0, 1.2]],
  roar: [["sawtooth", 170, 60, 0, 0.8], ["sawtooth", 181, 55, 0, 0.8], ["noise", 900, 200, 0, 0.7]],
  powerUp: [["sawtooth", 110, 880, 0, 0.9], ["square", 165, 1320, 0.1, 0.9]],
  droop: [["triangle", 420, 110, 0, 0.5]],
  flip: [["noise", 600, 6000, 0, 0.25], ["triangle", 660, 660, 0.2, 0.3]],
  dice: [0, 0.09, 0.2, 0.34, 0.52].map((start) => ["noise", 5000, 1500, start, 0.06]),
  march: [0, 0.18, 0.27, 0.36].map((start) => ["noise", 3000, 800, start, 0.12]),
  siren: tune("triangle", 0.22, 740, 554, 740, 554),
  heal: tune("sine", 0.09, 523, 659, 784, 1047),
  twist: tune("sawtooth", 0.32, 311, 262, 370),
  menace: [...tune("sawtooth", 0.3, 98, 98, 104, 73), ["noise", 900, 60, 0.55, 0.8]],
  fanfare: tune("square", 0.12, 392, 523, 659, 784),
  victory: tune("square", 0.17, 392, 523, 659, 784, 659, 784, 1047, 1047),
  defeat: tune("sawtooth", 0.42, 233, 220, 208, 196),
};

export const play = (name) => playVoices(SOUNDS[name]);

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#sound");
  if (!button) return;
  switchSound(!isOn());
  button.setAttribute("aria-pressed", isOn());
  play("fanfare");
});
