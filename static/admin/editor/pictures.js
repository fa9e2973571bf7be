// A card's picture, and the dialog in which another is chosen.

import { element } from "../../js/element.js";
import { button } from "./chips.js";

const dialog = document.getElementById("pictures");
const addresses = JSON.parse(document.getElementById("picture-addresses").value);

export function picture(name) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = made.appendChild(document.createElementNS(made.namespaceURI, "use"));
  use.setAttribute("href", addresses[name] ?? addresses["claw-slashes"]);
  made.classList.add("icon");
  return made;
}

export function choosePicture(ref) {
  const choice = (name) => {
    const title = name.replaceAll("-", " ");
    const choose = () => {
      dialog.close();
      ref.set(name, ref.path);
    };
    return button(picture(name), choose, { title, ariaLabel: title, ariaPressed: name === ref.value });
  };
  const choices = element("div", { className: "pictures" }, Object.keys(addresses).map(choice));
  dialog.querySelector(".sheet-body").replaceChildren(choices);
  dialog.showModal();
}
