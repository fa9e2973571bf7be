// Lays a card's fields out as its face: the name and the picture, then a line or a list for each.

import { element } from "../../js/element.js";
import { pictureButton } from "../pictures/dialog.js";
import { picture } from "../pictures/drawing.js";
import { button, chip, tool } from "./chips.js";
import { assumedIn, fresh, holdsRows, isHidden, isText } from "./schema.js";
import { soleStep, steps } from "./steps.js";
import { twinsIn } from "./variant.js";
import { isWording } from "./wording.js";

const isArt = (field) => field["x-widget"] === "art";

export function face(ref, editor, kicker, assumed = {}) {
  const context = { assumed: assumedIn(ref.shape, assumed), editor };
  const fields = [...ref.shape.fields].filter(([name, field]) => !isHidden(name, field));
  const isAbsent = ([name, field]) => field.nullable && !field.enum && ref.value[name] === undefined;
  const present = fields.filter((each) => !isAbsent(each));
  const [art] = present.find(([, field]) => isArt(field)) ?? [];
  const rest = present.filter(([name]) => name !== "name" && name !== art);
  const parts = (isMinor) =>
    rest.filter(([, field]) => Boolean(field["x-minor"]) === isMinor).map(([name]) => part(ref, name, context));
  const minor = parts(true);
  const ontoggle = ({ target }) => editor.unfolded[target.open ? "add" : "delete"]("minor");
  return [
    banner(ref, kicker, art),
    element("div", { className: "parts" }, !ref.path && editor.starters(), parts(false)),
    element(
      "div",
      { className: "extras" },
      fields.filter(isAbsent).map(([name]) => offer(ref.at(name))),
      minor.length > 0 &&
        element("details", { open: editor.unfolded.has("minor"), ontoggle }, element("summary", {}, "Small print"), minor),
    ),
  ];
}

function banner(ref, kicker, art) {
  const name = ref.shape.fields.has("name") && chip(ref.at("name"));
  return element(
    "div",
    { className: "card-banner part" },
    art && portrait(ref.at(art)),
    element("p", {}, element("small", {}, kicker), name),
    ref.shape.nullable && tool(`Remove the ${kicker.toLowerCase()}`, "✕", () => ref.set(undefined, ref.path)),
  );
}

function portrait(ref) {
  const properties = { className: "own-art", ariaLabel: "Change the picture", data: { path: ref.path } };
  return pictureButton(ref, picture(ref.value), properties);
}

function offer(ref) {
  const [label, properties] = [`+ ${ref.shape.title}`, { title: ref.shape.description ?? "", data: { path: ref.path } }];
  if (isArt(ref.shape)) return pictureButton(ref, label, properties);
  return button(label, () => ref.set(fresh(ref.shape), ref.path), properties);
}

function part(holder, name, context) {
  const ref = holder.at(name);
  const { shape } = ref;
  const made = (kind, ...inside) => element("div", { className: `part ${kind}`, data: { field: name } }, ...inside);
  const title = element("b", { className: "label" }, shape.title);
  const note = shape.description && element("small", { className: "note" }, shape.description);
  if (shape["x-variant-of"]) return made("list variant", variant(ref, holder.at(shape["x-variant-of"]), title, context));
  if (holdsRows(shape)) return made("list", element("p", {}, title, note), steps(ref, { ...context, ...wordsFor(holder, name, context.editor) }));
  if (shape.members) return made("list", title, soleStep(ref, context));
  if (shape.fields) {
    const side = face(ref, context.editor, shape.title, context.assumed);
    return element("div", { className: "card-side", data: { side: name, path: ref.path } }, side);
  }
  const remove = shape.nullable && isText(shape) && tool(`Remove: ${shape.title}`, "✕", () => ref.set(undefined, ref.path));
  if (isWording(shape)) return made("wide", title, wording(holder, name, context.editor), remove, doubt(holder, name, context.editor));
  return made(isText(shape) || shape.item ? "wide" : "narrow", title, chip(ref), remove || note);
}

function variant(ref, baseRef, title, { assumed, editor }) {
  const base = baseRef.value;
  const isAlike = twinsIn(ref.shape, base, ref.value) !== null;
  const isFolded = isAlike && !editor.unfolded.has(ref.path);
  const list = steps(ref, { assumed, base });
  list.classList.toggle("folded", isFolded);
  const toggle = () => {
    editor.unfolded[isFolded ? "add" : "delete"](ref.path);
    editor.draw(ref.path);
  };
  const action = isAlike
    ? base.length > 0 && button(isFolded ? "Show every step" : "Show only what differs", toggle, { className: "aside" })
    : button("Make it the same", () => ref.set(base, ref.path), { className: "aside" });
  return [element("p", {}, title, element("i", {}, isAlike ? "The same, but…" : "Steps of its own"), action), list];
}

// A wording can give a card its first steps, and the words for its first steps can be its wording.
function wordsFor(holder, name, editor) {
  const { shape, value } = holder;
  const hasSteps = [...shape.fields].some(([each, field]) => holdsRows(field) && value[each]?.length);
  if (!shape.fields.has("wording") || hasSteps) return {};
  if (value.wording) return { wording: value.wording };
  const setWithWording = (list, words) => {
    holder.set({ ...holder.value, [name]: list, wording: words }, holder.at(name).path);
    editor.wordings.approve(holder, "wording");
    editor.draw(holder.at(name).path);
  };
  return { setWithWording };
}

function wording(holder, name, editor) {
  const made = chip(holder.at(name));
  made.addEventListener("input", () => editor.wordings.approve(holder, name), { capture: true });
  return made;
}

function doubt(holder, name, editor) {
  const approve = () => {
    editor.wordings.approve(holder, name);
    editor.draw(holder.at(name).path);
  };
  return element(
    "p",
    { className: "doubt", hidden: !editor.wordings.isInDoubt(holder, name) },
    "What the card does has changed. Do your words still fit?",
    button("They still fit", approve, { className: "button" }),
  );
}
