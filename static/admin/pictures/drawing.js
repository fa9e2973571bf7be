// Draws the picture that a card's `art` names, as macros.html and creatures.html do.

import { element } from "../../js/element.js";

export const CHOICES = JSON.parse(document.getElementById("picture-choices").value);
const SVG = "http://www.w3.org/2000/svg";
const MOODS = ["calm", "fierce", "hurt", "dazed", "glad"];

/** The choice in each slot, if the name is that of a built creature. */
export function recipeOf(name = "") {
  const [first, ...words] = name.split("-");
  const slots = Object.entries(CHOICES.slots);
  const isBuilt = first === "kit" && words.length === slots.length && slots.every(([, choices], at) => choices.includes(words[at]));
  return isBuilt ? Object.fromEntries(slots.map(([slot], at) => [slot, words[at]])) : null;
}

export const nameOf = (recipe) => ["kit", ...Object.values(recipe)].join("-");
export const isOwn = (name) => Boolean(recipeOf(name)) || /^(photo|cutout)-[0-9a-f]{32}$/.test(name);
const pieceOf = (name, id) => `${CHOICES.ownFolder}${name}.svg#${id}`;

function svg(attributes, ...addresses) {
  const made = document.createElementNS(SVG, "svg");
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const address of addresses) made.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", address);
  return made;
}

export function picture(name) {
  const address = isOwn(name) ? pieceOf(name, name) : (CHOICES.shipped[name] ?? CHOICES.shipped["claw-slashes"]);
  return svg({ class: "icon", "aria-hidden": true }, address);
}

/** A built creature's whole body, standing still. */
export function still(name) {
  const layers = ["back", "body", "calm", "arm"].map((layer) => pieceOf(name, `base-${layer}`));
  return svg({ class: "icon", viewBox: "0 -6 100 106", "aria-hidden": true }, ...layers);
}

/** The same, for creatures.css to pose. */
export function creature(name, form) {
  const piece = (id, more) => svg({ viewBox: "0 0 100 100", ...more }, pieceOf(name, `${form}-${id}`));
  const layer = (id, inside) => element("i", { data: { layer: id } }, inside);
  const layers = ["aura", "back", "body", "head", "arm"].map((id) =>
    layer(id, id === "head" ? MOODS.map((mood) => piece(mood, { "data-face": mood })) : piece(id)),
  );
  return element("span", { className: "creature" }, element("i", { data: { growth: form } }, layer("all", layers)));
}
