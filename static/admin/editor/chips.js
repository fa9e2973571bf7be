// The words and numbers in a sentence that can be changed.

import { element } from "../../js/element.js";
import { labelOf } from "./grammar.js";
import { fresh, isFixed, spliced } from "./schema.js";

const LONGEST_RANGE = 40;

export function button(label, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, label);
}

export function tool(label, sign, onclick) {
  return button(sign, onclick, { className: "tool", title: label, ariaLabel: label });
}

export function chip(ref, { title = ref.shape.title, afterOne } = {}) {
  const made = control(ref, title, afterOne);
  made.dataset.path = ref.path;
  return made;
}

function control(ref, title, afterOne) {
  const { shape, value } = ref;
  if (shape.item) return list(ref, title);
  if (shape["x-letters"]) return letters(ref, title);
  if (shape.type === "boolean") return tick(ref, title);
  if (shape.type === "string" && !shape.enum) return text(title, value ?? "", (typed) => ref.set(typed), shape);
  if (shape.maximum - shape.minimum > LONGEST_RANGE) return number(ref, title);
  const range = () => Array.from({ length: shape.maximum - shape.minimum + 1 }, (_, at) => shape.minimum + at);
  const values = new Set([...(shape.enum ?? range()), value]);
  const choices = [...values].map((each) => [each, labelOf(shape, each, afterOne)]);
  if (shape.nullable && value !== undefined) choices.push([undefined, "(leave this out)"]);
  return choice(title, choices, value, (chosen) => ref.set(chosen));
}

// The browser's own list lies unseen over the words, so it works by keyboard and by touch.
function choice(title, choices, chosen, set) {
  const options = choices.map(([value, label]) => element("option", { selected: value === chosen }, label));
  const onchange = ({ target }) => set(choices[target.selectedIndex][0]);
  const shown = element("span", { ariaHidden: "true" }, options.find((option) => option.selected).text);
  return element("span", { className: "word" }, shown, element("select", { ariaLabel: title, onchange }, options));
}

// An unseen copy of the text gives the field its size. No length is enforced here, as a pasted
// text would be cut without a word.
function text(title, value, set, shape = {}) {
  const field = element("textarea", {
    ariaLabel: title,
    placeholder: shape["x-hint"] ?? title,
    dir: "auto",
    rows: 1,
    value,
    data: value ? {} : { blank: "" },
    oninput: ({ target }) => set(target.value),
  });
  return element("span", { className: "word text" }, element("span", { ariaHidden: "true" }, value || field.placeholder), field);
}

function number(ref, title) {
  const made = text(title, `${ref.value}`, (typed) => ref.set(/^\s*-?\d+\s*$/.test(typed) ? Number(typed) : typed));
  made.lastChild.inputMode = "numeric";
  return made;
}

function tick(ref, title) {
  const onchange = ({ target }) => ref.set(target.checked);
  return element("span", { className: "tick" }, element("input", { type: "checkbox", ariaLabel: title, checked: ref.value, onchange }));
}

function letters(ref, title) {
  const choices = Object.entries(ref.shape["x-letters"]);
  const letter = (chosen, at) =>
    choice(`${title} ${at + 1}`, choices, chosen, (other) => ref.set([...ref.value].with(at, other).join("")));
  return element("span", { className: "words" }, [...ref.value].map(letter));
}

function list(ref, title) {
  const { shape, value = [] } = ref;
  const first = shape["x-count-from"];
  const entry = (_, at) =>
    element(
      "span",
      { className: "entry" },
      first !== undefined && element("small", {}, `${first + at}`),
      chip(ref.at(at), { title: `${title} ${(first ?? 1) + at}` }),
      value.length > (shape.minItems ?? 0) && tool(`Remove ${title} ${at + 1}`, "✕", () => ref.set(spliced(ref.value, at, 1), ref.path)),
    );
  const add = () => ref.set([...ref.value, fresh(shape.item)], `${ref.path}.${value.length}`);
  const hasRoom = !isFixed(shape) && !(value.length >= shape.maxItems);
  return element("span", { className: shape.item.item ? "words rows" : "words" }, value.map(entry), hasRoom && tool(`Add to ${title}`, "+", add));
}
