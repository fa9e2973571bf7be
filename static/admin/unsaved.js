// Lists the cards of this set on which this browser has unsaved work.

import { element } from "../js/element.js";
import { keptUnder } from "./kept.js";

const panel = document.getElementById("unsaved");

addEventListener("pageshow", () => {
  const links = keptUnder(panel.dataset.under).map(({ address, name }) =>
    element("li", {}, element("a", { href: address }, `${name}`)),
  );
  panel.querySelector("ul").replaceChildren(...links);
  panel.hidden = !links.length;
});
