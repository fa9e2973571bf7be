// Builds the form of a card from its schema. The controls write straight into the card.

import { element } from "../../js/element.js";
import * as controls from "./controls.js";
import { fits } from "./schema.js";

// A value in the card, and the way to it: "effects.0.amount", as the server names a fault's field.
class FieldRef {
  constructor(holder, key, path) {
    Object.assign(this, { holder, key, path });
  }

  get value() {
    return this.holder[this.key];
  }

  set value(value) {
    if (value === undefined) delete this.holder[this.key];
    else this.holder[this.key] = value;
  }

  at(key) {
    return new FieldRef(this.value, key, this.path ? `${this.path}.${key}` : `${key}`);
  }
}

export class CardForm {
  #schema;
  #pictures;
  #onTyped;
  #onRebuilt;
  #recasts = new WeakMap();

  // `onRebuilt` is told the path to focus, once steps have been added, moved or removed.
  constructor(schema, pictures, onTyped, onRebuilt) {
    this.#schema = schema;
    this.#pictures = pictures;
    this.#onTyped = onTyped;
    this.#onRebuilt = onRebuilt;
  }

  build(card) {
    return this.#fields(this.#schema.root, new FieldRef({ card }, "card", ""));
  }

  #fields(shape, ref) {
    const fields = this.#schema.fields(shape).filter(([, field]) => !("const" in field));
    const strays = Object.keys(ref.value).filter((name) => !Object.hasOwn(shape.properties, name));
    const shown = (wanted) =>
      fields
        .filter(([, field]) => Boolean(field["x-minor"]) === wanted)
        .map(([name, field]) => this.#field(field, ref.at(name), this.#models(fields, name, ref)));
    return element(
      "div",
      { className: "fields" },
      shown(false),
      strays.map((name) => this.#misfit({ title: name }, ref.at(name), () => undefined)),
      shown(true),
    );
  }

  // The card's earlier lists of the same steps, from which a later one may be copied.
  #models(fields, name, ref) {
    const at = fields.findIndex(([other]) => other === name);
    const items = JSON.stringify(fields[at][1].items);
    if (ref.path || !items) return [];
    return fields
      .slice(0, at)
      .filter(([, field]) => JSON.stringify(field.items) === items)
      .map(([other, field]) => [field.title, ref.at(other)]);
  }

  #field(shape, ref, models = []) {
    if (!fits(shape, ref.value)) return this.#misfit(shape, ref);
    if (shape.type === "array") return this.#list(shape, ref, models);
    if (shape.type === "object") return this.#object(shape, ref);
    const value = ref.value ?? shape.default ?? undefined;
    const set = (typed) => this.#type(ref, typed);
    if (shape["x-letters"]) {
      return group(shape, ref, row("letters", controls.letters(shape, value, set)));
    }
    if (shape["x-widget"] === "art") {
      return group(shape, ref, row("pictures", controls.pictures(this.#pictures, value, set)));
    }
    if (shape.enum) return labelled(shape, ref, "choice", controls.choice(shape, value, set));
    if (shape.type === "boolean") return labelled(shape, ref, "tick", controls.checkbox(value, set));
    if (shape.type === "string") return labelled(shape, ref, "text", controls.text(shape, value, set));
    return labelled(shape, ref, "number", controls.number(shape, value, set));
  }

  #type(ref, typed) {
    ref.value = typed;
    this.#onTyped(ref.path);
  }

  #rebuilding(path, change) {
    return (...given) => {
      change(...given);
      this.#onRebuilt(path);
    };
  }

  #object(shape, ref) {
    const set = (wanted) => (ref.value = wanted ? this.#schema.fresh(shape) : undefined);
    const tick = controls.checkbox(Boolean(ref.value), this.#rebuilding(ref.path, set));
    const presence = element("label", { className: "tick" }, tick, "It has one");
    return group(
      shape,
      ref,
      (shape.nullable || !ref.value) && presence,
      ref.value && this.#inside(shape, ref),
    );
  }

  #inside(shape, ref) {
    if (!shape.members) return this.#fields(shape, ref);
    const member = shape.members.get(ref.value[shape.tag]);
    const kinds = [...shape.members].map(([tag, { title }]) => [tag, title]);
    const recast = (tag) => this.#recast(shape, ref, tag);
    return [
      controls.select(kinds, ref.value[shape.tag], this.#rebuilding(ref.path, recast), {
        className: "input kind",
        ariaLabel: member.properties[shape.tag].title,
      }),
      note(member),
      this.#fields(member, ref),
    ].filter(Boolean);
  }

  // Arrow keys pass through kind after kind, so each is made from the step as it was last edited.
  #recast(union, ref, tag) {
    const last = this.#recasts.get(ref.value);
    const from = last?.made === JSON.stringify(ref.value) ? last.from : ref.value;
    const copy = structuredClone(from);
    ref.value = from[union.tag] === tag ? copy : this.#schema.recast(union, copy, tag);
    this.#recasts.set(ref.value, { from, made: JSON.stringify(ref.value) });
  }

  #list(shape, ref, models) {
    const item = this.#schema.shape(shape.items);
    const list = ref.value ?? [];
    const first = shape["x-count-from"] ?? 1;
    if (shape.minItems === shape.maxItems && list.length === shape.maxItems) {
      const fixed = (_, at) => this.#field({ ...item, title: `${first + at}` }, ref.at(at));
      return group(shape, ref, row("positions", list.map(fixed)));
    }
    if (shape.minItems === shape.maxItems && !ref.value && shape.default?.length) {
      const spellOut = this.#rebuilding(ref.path, () => (ref.value = [...shape.default]));
      return group(shape, ref, row("adding", [button(`Change from ${shape.default.join(", ")}`, spellOut)]));
    }
    const hasRoom = !(list.length >= shape.maxItems);
    const add = () => (ref.value = [...list, this.#schema.added(list, this.#schema.fresh(item))]);
    const copyOf = (model) => () => (ref.value = structuredClone(model.value));
    const adding = this.#rebuilding(`${ref.path}.${list.length}`, add);
    return group(
      shape,
      ref,
      element("ol", {}, list.map((_, at) => this.#item(item, ref, at, hasRoom))),
      row("adding", [
        hasRoom && button(`Add ${noun(item)}`, adding),
        ...models.map(([title, model]) =>
          button(`Start from “${title}”`, this.#rebuilding(ref.path, copyOf(model))),
        ),
      ]),
    );
  }

  #item(shape, listRef, at, hasRoom) {
    const ref = listRef.at(at);
    const list = listRef.value;
    const tool = (label, sign, to, change, enabled = true) =>
      button(sign, this.#rebuilding(`${listRef.path}.${to}`, change), {
        className: "tool",
        title: label,
        ariaLabel: label,
        disabled: !enabled,
      });
    const moveTo = (to) => () => list.splice(to, 0, ...list.splice(at, 1));
    const double = () => list.splice(at + 1, 0, this.#schema.added(list, structuredClone(list[at])));
    const isWhole = shape.type === "object" && fits(shape, ref.value);
    const tools = row("tools", [
      tool("Move up", "↑", at - 1, moveTo(at - 1), at > 0),
      tool("Move down", "↓", at + 1, moveTo(at + 1), at < list.length - 1),
      isWhole && tool("Duplicate", "×2", at + 1, double, hasRoom),
      tool("Remove", "✕", at, () => list.splice(at, 1)),
    ]);
    const title = `${shape.title ?? "Entry"} ${at + 1}`;
    if (!isWhole) {
      const plain = this.#field({ ...shape, title }, ref);
      return element("li", { className: "entry" }, plain, tools);
    }
    const heading = !shape.members && element("b", { className: "kind" }, title);
    const [head, ...rest] = [heading, this.#inside(shape, ref)].flat().filter(Boolean);
    return element("li", { className: "step", data: { path: ref.path } }, head, tools, rest);
  }

  // What was typed as JSON and doesn't belong here stays until it is given up.
  #misfit(shape, ref, instead = () => this.#schema.fresh(shape)) {
    const reset = this.#rebuilding(ref.path, () => (ref.value = instead()));
    const typed = element("code", {}, JSON.stringify(ref.value));
    return group(shape, ref, typed, button("Clear this", reset));
  }
}

function noun(item) {
  const member = item.members && [...item.members.values()][0];
  const name = (member ? member.properties[item.tag].title : item.title)?.toLowerCase();
  return name ? `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}` : "one";
}

function labelled(shape, ref, className, control) {
  const parts = className === "tick" ? [control, shape.title] : [shape.title, control];
  const label = element("label", { className: className === "tick" ? "tick" : "field" }, parts);
  const part = element("div", { data: { path: ref.path } }, label, note(shape));
  part.classList.add("plain", `${className}-field`);
  part.classList.toggle("minor", Boolean(shape["x-minor"]));
  return part;
}

function group(shape, ref, ...children) {
  const legend = element("legend", {}, shape.title);
  return element("fieldset", { data: { path: ref.path } }, legend, note(shape), ...children);
}

function note({ description }) {
  return description && element("p", { className: "note" }, description);
}

function row(className, children) {
  return element("div", { className }, children);
}

function button(label, onclick, properties = {}) {
  return element("button", { type: "button", className: "button", onclick, ...properties }, label);
}
