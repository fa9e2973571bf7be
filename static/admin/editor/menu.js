// A list to pick from, which follows what is typed. It opens over the button that asked for it.

import { element } from "../../js/element.js";

// `optionsFor(typed)` gives each option's `label`, any `note`, whether it `isRisky`, and what to `choose`.
export function openMenu(anchor, { label, hint, typed = "", isForTyping = true, optionsFor }) {
  const list = element("ul", { id: "menu-options", role: "listbox", ariaLabel: label });
  const input = element("input", {
    className: "input",
    role: "combobox",
    ariaLabel: label,
    ariaExpanded: "true",
    placeholder: hint,
    value: typed,
    autocapitalize: "off",
    // A tablet's keyboard waits until it is wanted.
    inputMode: isForTyping ? "text" : "none",
    onpointerdown: () => (input.inputMode = "text"),
    oninput: show,
    onkeydown,
  });
  const miss = element("p", { className: "note" }, "Nothing reads like that. Empty the box to see all that fits here.");
  const menu = element("dialog", { className: "completions", ariaLabel: label }, input, list, miss);
  let options;
  let active;

  function show() {
    options = optionsFor(input.value);
    const row = (option, at) =>
      element(
        "li",
        { id: `menu-option-${at}`, role: "option", onclick: () => choose(option) },
        element("p", {}, option.label),
        option.note && element("small", { className: option.isRisky ? "risky" : "" }, option.note),
      );
    list.replaceChildren(...options.map(row));
    miss.hidden = options.length > 0;
    activate(0);
  }

  function activate(at) {
    active = (at + options.length) % options.length;
    [...list.children].forEach((row, each) => (row.ariaSelected = each === active));
    input.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
    list.children[active]?.scrollIntoView({ block: "nearest" });
  }

  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step || event.key === "Enter")) return;
    event.preventDefault();
    if (step) activate(active + step);
    else if (options[active]) choose(options[active]);
  }

  function choose(option) {
    menu.close();
    menu.remove();
    option.choose();
  }

  input.setAttribute("aria-controls", list.id);
  menu.onclose = () => menu.remove();
  menu.onclick = ({ target }) => target === menu && menu.close();
  const { left, top } = anchor.getBoundingClientRect();
  menu.style.setProperty("--left", `${left}px`);
  menu.style.top = `${top + scrollY}px`;
  document.body.append(menu);
  show();
  menu.showModal();
  input.setSelectionRange(typed.length, typed.length);
  menu.scrollIntoView({ block: "nearest" });
}
