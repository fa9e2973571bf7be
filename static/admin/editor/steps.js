// Steps as sentences, one to a row, with those inside them indented.
//
// A `context` has what the steps are `assumed` to be about. In a variant it also has their `base`.
// A card gives its own lists its `wording` to start from, or else `setWithWording(steps, words)`.

import { element } from "../../js/element.js";
import { button, chip, tool } from "./chips.js";
import { complete } from "./completions.js";
import { clausesOf, inWords, sentenceOf } from "./grammar.js";
import { openMenu } from "./menu.js";
import { additions, amendments, completions } from "./offers.js";
import { assumedIn, branchesOf, equal, fresh, isFixed, memberOf, spliced, unlike, withField } from "./schema.js";
import { twinsIn } from "./variant.js";

export function steps(ref, { assumed, base, setWithWording, wording }) {
  const { shape, value: list } = ref;
  const twins = base && twinsIn(shape, base, list);
  const rows = list.map((_, at) => row(ref.at(at), { assumed, base: twins && base[twins.indexOf(at)] }, ref, at));
  const dropped = twins ? base.filter((_, at) => twins[at] < 0) : [];
  const restore = (step) => () => ref.set(spliced(ref.value, base.indexOf(step), 0, step), ref.path);
  const gone = (step) =>
    element("li", { className: "line" }, element("del", {}, inWords(shape.item, step)), tool("Put this step back", "↩", restore(step)));
  const hasRoom = !(list.length >= shape.maxItems);
  return element(
    "div",
    { className: "steps", data: { path: ref.path } },
    element("ol", {}, rows, dropped.map(gone)),
    hasRoom && !shape.item.members && entryAdder(ref),
    hasRoom && shape.item.members && !(isNested(ref) && list.length) && adder(ref, assumed, Boolean(twins) && !isNested(ref), setWithWording, wording),
  );
}

// Only the card's own lists keep a line for adding to them. In others, each row has a button.
const isNested = (listRef) => /\d/.test(listRef.path);

// A field that holds exactly one step.
export function soleStep(ref, { assumed }) {
  const options = (typed) => completions(ref.shape, typed, assumed, (step) => ref.set(step, ref.path));
  const label = `${ref.shape.title}: ${ref.value ? "type something else" : hintFor(ref.shape)}`;
  return element(
    "div",
    { className: "steps", data: { path: ref.path } },
    element("ol", {}, ref.value && row(ref, { assumed })),
    prompt(label, ref.value ? "Or type something else…" : hintFor(ref.shape), !ref.value, options),
  );
}

function row(ref, { assumed, base }, listRef, at) {
  const { member, value } = ref;
  const inner = assumedIn(member, assumed);
  const branches = branchesOf(member);
  const own = sentence(ref, base);
  const branch = ([name, field]) =>
    element(
      "div",
      { className: base && equal(base[name], value[name]) ? "branch same" : "branch" },
      branches.length > 1 && element("b", {}, field.title),
      steps(ref.at(name), { assumed: inner, base: base && (base[name] ?? []) }),
    );
  const menu = ({ target }) => openMenu(target, rowMenu(ref, assumed, listRef, at));
  const hasRoom = listRef && !(listRef.value.length >= listRef.shape.maxItems);
  const line = ref.shape.members
    ? [
        own,
        hasRoom && isNested(listRef) && follower(listRef, at, assumed),
        tool("More for this step", "⋯", menu),
        listRef && tool("Remove this step", "✕", () => remove(listRef, at)),
      ]
    : [button(`${member.title} ${at + 1}`, menu, { className: "number" }), own];
  const made = element(
    "li",
    { className: "step", data: { path: ref.path } },
    element("div", { className: "line" }, line),
    branches.map(branch),
  );
  const isOwn = (name) => !branches.some(([each]) => each === name);
  made.classList.toggle("same", equal(base, value));
  made.classList.toggle("heading", !own.textContent);
  made.classList.toggle("frame", Boolean(base) && [...member.fields.keys()].filter(isOwn).every((name) => equal(base[name], value[name])));
  return made;
}

const remove = (listRef, at) => listRef.set(spliced(listRef.value, at, 1), listRef.path);

function sentence(ref, base) {
  const piece = (each) => {
    if (!each.name) return element("span", {}, each);
    const made = chip(ref.at(each.name), { afterOne: each.afterOne });
    made.classList.toggle("changed", Boolean(base) && !equal(base[each.name], ref.value[each.name]));
    return made;
  };
  const clauses = sentenceOf(ref.member, ref.value).map((pieces) => element("span", {}, pieces.map(piece)));
  return element("p", { className: "sentence" }, clauses);
}

function rowMenu(ref, assumed, listRef, at) {
  const { shape, member, value } = ref;
  const extensions = clausesOf(member)
    .filter(({ option }) => option && !(option.name in value))
    .map(({ option: { name, field } }) => {
      const added = withField(member, value, name, otherThanDefault(field));
      return { label: inWords(shape, added), note: field.description, choose: () => ref.set(added, `${ref.path}.${name}`) };
    });
  // A step that has room for this one takes it in, so that nothing is lost.
  const around = (step) => {
    const [name, branch] = branchesOf(memberOf(shape, step))[0] ?? [];
    if (!name || step[name].length) return step;
    const isRecast = step[shape.tag] === value[shape.tag];
    return isRecast ? { ...value, ...step, [name]: value[name] } : branch.item.tag === shape.tag ? { ...step, [name]: [value] } : step;
  };
  const replacements = (typed) =>
    shape.members ? completions(shape, typed, assumed, (step) => ref.set(step, ref.path), around) : [];
  return {
    label: "Change this step",
    hint: "Or type another step, or what goes around this one",
    isForTyping: false,
    optionsFor: (typed) => (typed ? replacements(typed) : [...extensions, ...(listRef ? moves(listRef, at) : [])]),
  };
}

function otherThanDefault(field) {
  if (field.type === "boolean") return !field.default;
  const values = [...(field.examples ?? []), ...(field.enum ?? [])];
  if (field.type === "integer") values.push(Math.min(field.default + 1, field.maximum));
  return values.find((value) => value !== field.default) ?? fresh(field);
}

function moves(listRef, at) {
  const list = listRef.value;
  const option = (label, changed, to) => ({ label, choose: () => listRef.set(changed, `${listRef.path}.${to}`) });
  const move = (label, to) => option(label, spliced(spliced(list, at, 1), to, 0, list[at]), to);
  const twin = unlike(list, structuredClone(list[at]));
  return [
    at > 0 && move("Move up", at - 1),
    at < list.length - 1 && move("Move down", at + 1),
    !(list.length >= listRef.shape.maxItems) && option("Duplicate", spliced(list, at + 1, 0, twin), at + 1),
    !isFixed(listRef.shape) && { label: "Remove", choose: () => remove(listRef, at) },
  ].filter(Boolean);
}

const hintFor = (union) => `Type a sentence, like “${union["x-hint"] ?? inWords(union, complete(union, "")[0].step)}”`;

function adder(ref, assumed, isVariant, setWithWording, wording) {
  const { shape, value: list } = ref;
  const add = (...added) => ref.set([...ref.value, ...added], isNested(ref) ? `${ref.path}.0` : ref.path);
  const options = (typed) => {
    const added = additions(shape.item, typed, assumed, add, setWithWording);
    if (!isVariant || !typed) return added;
    return [...amendments(ref, typed, assumed), ...added.map((each) => ({ ...each, label: `also: ${each.label}` }))];
  };
  const hint = isVariant ? "Type what changes, or what it adds" : hintFor(shape.item);
  return prompt(`${shape.title}: add a step`, hint, !list.length && shape.minItems > 0, options, wording);
}

function follower(listRef, at, assumed) {
  const add = (...added) => listRef.set(spliced(listRef.value, at + 1, 0, ...added), `${listRef.path}.${at + 1}`);
  const made = prompt("Add a step after this one", hintFor(listRef.shape.item), false, (typed) =>
    additions(listRef.shape.item, typed, assumed, add),
  );
  return Object.assign(made, { className: "tool adder-after", textContent: "+", title: made.ariaLabel });
}

// It looks like a field, and a click or a first letter opens the real one over it.
// What was typed is `kept`, so a stray click that closes the menu loses nothing.
function prompt(label, hint, isBlank, optionsFor, kept = "") {
  const open = (typed) => openMenu(made, { label, hint, typed: typed || kept, optionsFor: (words) => optionsFor((kept = words)) });
  const onkeydown = (event) => {
    if (!/^\S$/u.test(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open(event.key);
  };
  const made = button(hint, () => open(""), { className: "adder", ariaLabel: label, onkeydown });
  made.toggleAttribute("data-blank", isBlank);
  return made;
}

function entryAdder(ref) {
  const add = () => ref.set([...ref.value, unlike(ref.value, fresh(ref.shape.item))], `${ref.path}.${ref.value.length}`);
  return button(`+ ${ref.shape.item.title}`, add, { className: "aside" });
}
