// The control for one plain value. Each is given the value's shape, and reports a change to `set`.

import { element } from "../../js/element.js";

const SHORT_TEXT = 60;

export function select(choices, chosen, set, properties = {}) {
  const options = choices.map(([value, label]) =>
    element("option", { selected: value === chosen }, label),
  );
  const onchange = ({ target }) => set(choices[target.selectedIndex][0]);
  return element("select", { className: "input", onchange, ...properties }, options);
}

export function choice(shape, value, set, properties) {
  const choices = shape.enum.map((each) => [each, shape["x-labels"]?.[each] ?? String(each)]);
  if (shape.nullable || value === undefined) choices.unshift([undefined, "—"]);
  return select(choices, value ?? undefined, set, properties);
}

export function number(shape, value, set) {
  const { minimum: min = "", maximum: max = "" } = shape;
  const oninput = ({ target }) => set(target.value === "" ? undefined : target.valueAsNumber);
  const properties = { type: "number", min, max, value: value ?? "", oninput };
  return element("input", { className: "input", ...properties });
}

// No length is enforced here: a pasted text would be cut without a word.
export function text(shape, value, set) {
  const oninput = ({ target }) => set(target.value || (shape.nullable ? undefined : ""));
  const properties = { className: "input", dir: "auto", value: value ?? "", oninput };
  const isLong = shape.maxLength > SHORT_TEXT;
  return isLong ? element("textarea", { ...properties, rows: 2 }) : element("input", properties);
}

export function checkbox(checked, set) {
  const onchange = ({ target }) => set(target.checked);
  return element("input", { type: "checkbox", checked, onchange });
}

export function letters(shape, value, set) {
  const choices = Object.entries(shape["x-letters"]);
  const word = [...shape.examples[0]].map((_, at) => value?.[at]);
  return word.map((letter, at) => {
    const setLetter = (chosen) => {
      word[at] = chosen;
      set(word.map((each) => each ?? "?").join(""));
    };
    const offered = letter in shape["x-letters"] ? choices : [[letter, "—"], ...choices];
    return element("label", { className: "field" }, `${at + 1}`, select(offered, letter, setLetter));
  });
}

export function pictures(addresses, value, set) {
  return Object.entries(addresses).map(([name, address]) => {
    const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    const use = picture.appendChild(document.createElementNS(picture.namespaceURI, "use"));
    use.setAttribute("href", address);
    picture.classList.add("icon");
    const title = name.replaceAll("-", " ");
    const radio = { type: "radio", name: "picture", value: name, checked: name === value };
    const input = element("input", { ...radio, ariaLabel: title, onchange: () => set(name) });
    return element("label", { className: "picture", title }, input, picture);
  });
}
