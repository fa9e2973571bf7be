// Builds the form of a card from its schema. The controls write straight into the card.

import { element } from "../../js/element.js";
import * as controls from "./controls.js";
import { fits } from "./schema.js";

// A value in the card, and the way to it: "effects.0.amount", as the server names a fault's field.
class Spot {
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
    return new Spot(this.value, key, this.path ? `${this.path}.${key}` : `${key}`);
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
    return this.#fields(this.#schema.root, new Spot({ card }, "card", ""));
  }

  #fields(shape, spot) {
    const fields = this.#schema.fields(shape).filter(([, field]) => !("const" in field));
    const strays = Object.keys(spot.value).filter((name) => !Object.hasOwn(shape.properties, name));
    const shown = (wanted) =>
      fields
        .filter(([, field]) => Boolean(field["x-minor"]) === wanted)
        .map(([name, field]) => this.#field(field, spot.at(name), this.#models(fields, name, spot)));
    return element(
      "div",
      { className: "fields" },
      shown(false),
      strays.map((name) => this.#misfit({ title: name }, spot.at(name), () => undefined)),
      shown(true),
    );
  }

  // The card's earlier lists of the same steps, from which a later one may be copied.
  #models(fields, name, spot) {
    const at = fields.findIndex(([other]) => other === name);
    const items = JSON.stringify(fields[at][1].items);
    if (spot.path || !items) return [];
    return fields
      .slice(0, at)
      .filter(([, field]) => JSON.stringify(field.items) === items)
      .map(([other, field]) => [field.title, spot.at(other)]);
  }

  #field(shape, spot, models = []) {
    if (!fits(shape, spot.value)) return this.#misfit(shape, spot);
    if (shape.type === "array") return this.#list(shape, spot, models);
    if (shape.type === "object") return this.#object(shape, spot);
    const value = spot.value ?? shape.default ?? undefined;
    const set = (typed) => this.#type(spot, typed);
    if (shape["x-letters"]) {
      return group(shape, spot, row("letters", controls.letters(shape, value, set)));
    }
    if (shape["x-widget"] === "art") {
      return group(shape, spot, row("pictures", controls.pictures(this.#pictures, value, set)));
    }
    if (shape.enum) return labelled(shape, spot, "choice", controls.choice(shape, value, set));
    if (shape.type === "boolean") return labelled(shape, spot, "tick", controls.tick(value, set));
    if (shape.type === "string") return labelled(shape, spot, "text", controls.text(shape, value, set));
    return labelled(shape, spot, "number", controls.number(shape, value, set));
  }

  #type(spot, typed) {
    spot.value = typed;
    this.#onTyped(spot.path);
  }

  #rebuilding(path, change) {
    return (...given) => {
      change(...given);
      this.#onRebuilt(path);
    };
  }

  #object(shape, spot) {
    const set = (wanted) => (spot.value = wanted ? this.#schema.fresh(shape) : undefined);
    const tick = controls.tick(Boolean(spot.value), this.#rebuilding(spot.path, set));
    const presence = element("label", { className: "tick" }, tick, "It has one");
    return group(
      shape,
      spot,
      (shape.nullable || !spot.value) && presence,
      spot.value && this.#inside(shape, spot),
    );
  }

  #inside(shape, spot) {
    if (!shape.members) return this.#fields(shape, spot);
    const member = shape.members.get(spot.value[shape.tag]);
    const kinds = [...shape.members].map(([tag, { title }]) => [tag, title]);
    const recast = (tag) => this.#recast(shape, spot, tag);
    return [
      controls.select(kinds, spot.value[shape.tag], this.#rebuilding(spot.path, recast), {
        className: "input kind",
        ariaLabel: member.properties[shape.tag].title,
      }),
      note(member),
      this.#fields(member, spot),
    ].filter(Boolean);
  }

  // Arrow keys pass through kind after kind, so each is made from the step as it was last edited.
  #recast(union, spot, tag) {
    const last = this.#recasts.get(spot.value);
    const from = last?.made === JSON.stringify(spot.value) ? last.from : spot.value;
    const copy = structuredClone(from);
    spot.value = from[union.tag] === tag ? copy : this.#schema.recast(union, copy, tag);
    this.#recasts.set(spot.value, { from, made: JSON.stringify(spot.value) });
  }

  #list(shape, spot, models) {
    const item = this.#schema.shape(shape.items);
    const list = spot.value ?? [];
    const first = shape["x-count-from"] ?? 1;
    if (shape.minItems === shape.maxItems && list.length === shape.maxItems) {
      const fixed = (_, at) => this.#field({ ...item, title: `${first + at}` }, spot.at(at));
      return group(shape, spot, row("positions", list.map(fixed)));
    }
    const hasRoom = !(list.length >= shape.maxItems);
    const add = () => (spot.value = [...list, this.#schema.added(list, this.#schema.fresh(item))]);
    const copyOf = (model) => () => (spot.value = structuredClone(model.value));
    const adding = this.#rebuilding(`${spot.path}.${list.length}`, add);
    return group(
      shape,
      spot,
      element("ol", {}, list.map((_, at) => this.#item(item, spot, at, hasRoom))),
      row("adding", [
        hasRoom && button(`Add ${noun(item)}`, adding),
        ...models.map(([title, model]) =>
          button(`Start from “${title}”`, this.#rebuilding(spot.path, copyOf(model))),
        ),
      ]),
    );
  }

  #item(shape, listSpot, at, hasRoom) {
    const spot = listSpot.at(at);
    const list = listSpot.value;
    const tool = (label, sign, to, change, enabled = true) =>
      button(sign, this.#rebuilding(`${listSpot.path}.${to}`, change), {
        className: "tool",
        title: label,
        ariaLabel: label,
        disabled: !enabled,
      });
    const moveTo = (to) => () => list.splice(to, 0, ...list.splice(at, 1));
    const double = () => list.splice(at + 1, 0, this.#schema.added(list, structuredClone(list[at])));
    const isWhole = shape.type === "object" && fits(shape, spot.value);
    const tools = row("tools", [
      tool("Move up", "↑", at - 1, moveTo(at - 1), at > 0),
      tool("Move down", "↓", at + 1, moveTo(at + 1), at < list.length - 1),
      isWhole && tool("Duplicate", "×2", at + 1, double, hasRoom),
      tool("Remove", "✕", at, () => list.splice(at, 1)),
    ]);
    const title = `${shape.title ?? "Entry"} ${at + 1}`;
    if (!isWhole) {
      const plain = this.#field({ ...shape, title }, spot);
      return element("li", { className: "entry" }, plain, tools);
    }
    const heading = !shape.members && element("b", { className: "kind" }, title);
    const [head, ...rest] = [heading, this.#inside(shape, spot)].flat().filter(Boolean);
    return element("li", { className: "step", data: { path: spot.path } }, head, tools, rest);
  }

  // What was typed as JSON and doesn't belong here stays until it is given up.
  #misfit(shape, spot, instead = () => this.#schema.fresh(shape)) {
    const reset = this.#rebuilding(spot.path, () => (spot.value = instead()));
    const typed = element("code", {}, JSON.stringify(spot.value));
    return group(shape, spot, typed, button("Clear this", reset));
  }
}

function noun(item) {
  const member = item.members && [...item.members.values()][0];
  const name = (member ? member.properties[item.tag].title : item.title)?.toLowerCase();
  return name ? `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}` : "one";
}

function labelled(shape, spot, className, control) {
  const parts = className === "tick" ? [control, shape.title] : [shape.title, control];
  const label = element("label", { className: className === "tick" ? "tick" : "field" }, parts);
  const part = element("div", { data: { path: spot.path } }, label, note(shape));
  part.classList.add("plain", `${className}-field`);
  part.classList.toggle("minor", Boolean(shape["x-minor"]));
  return part;
}

function group(shape, spot, ...children) {
  const legend = element("legend", {}, shape.title);
  return element("fieldset", { data: { path: spot.path } }, legend, note(shape), ...children);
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
