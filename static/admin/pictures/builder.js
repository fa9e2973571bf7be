// Puts a creature together from the kit, one slot at a time.

import { element } from "../../js/element.js";
import { button } from "../editor/chips.js";
import { CHOICES, creature, nameOf, still } from "./drawing.js";

const FORMS = ["base", "charged", "unstable"];
const POSES = ["attack", "flinch", "stunned", "cheer"];
const POSE_MS = 1100;

const any = (choices) => choices[Math.floor(Math.random() * choices.length)];
const surprise = () => Object.fromEntries(Object.entries(CHOICES.slots).map(([slot, choices]) => [slot, any(choices)]));
const capital = (word) => word[0].toUpperCase() + word.slice(1);

function swatch(colour) {
  const made = element("i", { className: "swatch" });
  for (const [name, value] of Object.entries(CHOICES.swatches[colour])) made.style.setProperty(`--${name}`, value);
  return made;
}

/** Radio buttons, so that arrow keys go through them. */
function radios(name, label, values, chosen, draw, choose) {
  const radio = (value) => {
    const input = element("input", { type: "radio", name, ariaLabel: capital(value), checked: value === chosen, onchange: () => choose(value) });
    return element("label", { title: capital(value) }, input, draw(value));
  };
  return element("div", { className: `radios ${name}`, role: "radiogroup", ariaLabel: label }, values.map(radio));
}

/** Gives its `parts`, any further `actions`, and `name()` for the creature as it stands. */
export function builder(start) {
  let recipe = start ?? surprise();
  let slot = "head";
  let [poses, poseTimer] = [0, null];
  const stage = element("div", { className: "parade", role: "img" });
  const shelf = element("div");

  function strike(pose) {
    stage.dataset.pose = pose;
    clearTimeout(poseTimer);
    poseTimer = setTimeout(() => delete stage.dataset.pose, POSE_MS);
  }

  function drawStage() {
    stage.ariaLabel = `Its three forms. ${Object.entries(recipe).map(([name, choice]) => `${capital(name)}: ${choice}.`).join(" ")}`;
    stage.replaceChildren(...FORMS.map((form) => creature(nameOf(recipe), form)));
  }

  function drawShelf() {
    const draw = (choice) => (slot === "colour" ? swatch(choice) : still(nameOf({ ...recipe, [slot]: choice })));
    const choose = (choice) => {
      recipe = { ...recipe, [slot]: choice };
      drawStage();
    };
    shelf.replaceChildren(radios("choices", capital(slot), CHOICES.slots[slot], recipe[slot], draw, choose));
  }

  const slots = radios("slots", "Part", Object.keys(recipe), slot, capital, (chosen) => {
    slot = chosen;
    drawShelf();
  });
  const shuffle = () => {
    recipe = surprise();
    drawStage();
    drawShelf();
    strike("cheer");
  };
  stage.onclick = () => strike(POSES[poses++ % POSES.length]);
  drawStage();
  drawShelf();
  return { parts: [stage, slots, shelf], actions: [button("Surprise me", shuffle, { className: "button" })], name: () => nameOf(recipe) };
}
