// The pictures that there are already, and a search among them.

import { element } from "../../js/element.js";
import { button } from "../editor/chips.js";
import { CHOICES, picture, recipeOf } from "./drawing.js";

function titleOf(name) {
  if (Object.hasOwn(CHOICES.shipped, name)) return name.replaceAll("-", " ");
  return `${CHOICES.own[name] ?? "This card"}: your ${recipeOf(name) ? "creature" : "photo"}`;
}

export function shelves(own, chosen, choose) {
  const choice = (name) => button(picture(name), () => choose(name), { title: titleOf(name), ariaLabel: titleOf(name), ariaPressed: name === chosen });
  const shelf = (heading, names) =>
    element("section", { hidden: !names.length }, element("h3", {}, heading), element("div", { className: "pictures" }, names.map(choice)));
  const all = [shelf("Your own", own), shelf("From the box", Object.keys(CHOICES.shipped))];
  const nothing = element("p", { className: "note", role: "status" });
  const oninput = ({ target }) => {
    const words = target.value.toLowerCase().split(/[\s-]+/);
    for (const section of all) {
      for (const each of section.lastChild.children) each.hidden = !words.every((word) => each.title.toLowerCase().includes(word));
      section.hidden = !section.querySelector("button:not([hidden])");
    }
    nothing.textContent = all.every((section) => section.hidden) ? "No picture has that name." : "";
  };
  const search = element("input", { className: "input", type: "search", placeholder: "Search: robot, fire, crab…", ariaLabel: "Search the pictures", oninput });
  return [search, ...all, nothing];
}
