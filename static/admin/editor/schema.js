// Reads a card's JSON Schema: what shape each field has, and what a new one starts with.

export const isObject = (value) => value?.constructor === Object;

// A shape is a schema with its references followed. It also has:
//   nullable  whether it may be left out as null
//   tag       for a union, the field that tells its members apart
//   members   for a union, the shape of each member by its tag
export class Schema {
  #definitions;
  #cards;

  // `cards` has the names of the set's other cards, by kind and id.
  constructor(schema, cards) {
    this.#cards = cards;
    this.#definitions = schema.$defs ?? {};
    this.root = this.shape(schema);
  }

  shape({ $ref, anyOf, ...own }) {
    if ($ref) return { ...this.shape(this.#definitions[$ref.split("/").pop()]), ...own };
    if (anyOf) {
      const options = anyOf.filter((option) => option.type !== "null");
      const only = options.length === 1 ? this.shape(options[0]) : {};
      const { const: sole, ...rest } = only; // One value or none is a choice like any other.
      const values = sole === undefined ? {} : { enum: [sole] };
      return { ...rest, ...values, ...own, nullable: options.length < anyOf.length };
    }
    if (own["x-refers-to"]) return { ...own, ...this.#choiceOf(own["x-refers-to"]) };
    if (!own.discriminator) return own;
    const { propertyName, mapping } = own.discriminator;
    const members = own.oneOf.map((member) => [
      Object.keys(mapping).find((tag) => mapping[tag] === member.$ref),
      this.shape(member),
    ]);
    return { ...own, type: "object", tag: propertyName, members: new Map(members) };
  }

  fields(shape) {
    return Object.entries(shape.properties).map(([name, field]) => [name, this.shape(field)]);
  }

  // `spare` holds a step for the first list that can take it, so that it is wrapped and not lost.
  fresh(shape, spare = {}) {
    if (shape.examples) return structuredClone(shape.examples[0]);
    if ("const" in shape) return shape.const;
    if (shape.enum) return shape.enum[0];
    if (shape.members) return this.fresh([...shape.members.values()][0], spare);
    if (shape.properties) return this.#freshObject(shape, spare);
    if (shape.type === "array") return this.#freshList(shape, spare);
    return { string: "", boolean: false }[shape.type] ?? Math.max(shape.minimum ?? 1, 1);
  }

  // Items that have ids get ones that differ.
  added(list, item) {
    if (typeof item.id === "string") item.id = freeId(item.id, list.map((other) => other?.id));
    return item;
  }

  // The same step as another kind. It takes over the steps inside if it has a place for them all.
  // Otherwise it takes in the old step whole, if it holds steps at all.
  recast(union, old, tag) {
    const member = union.members.get(tag);
    const lists = Object.keys(old).filter((name) => Array.isArray(old[name]) && old[name].length);
    const takesOver = lists.length > 0 && lists.every((name) => name in member.properties);
    const step = this.fresh(member, takesOver ? {} : { tag: union.tag, step: old });
    for (const [name, field] of this.fields(member)) {
      const carries = name !== union.tag && name in old && (takesOver || field.type !== "array");
      if (carries && fits(field, old[name])) step[name] = old[name];
    }
    return step;
  }

  #choiceOf(kinds) {
    const names = Object.assign({}, ...kinds.map((kind) => this.#cards[kind]));
    const ids = Object.keys(names).sort((a, b) => names[a].localeCompare(names[b]));
    return { enum: ids, "x-labels": names };
  }

  #freshObject(shape, spare) {
    const starts = (name, field) =>
      shape.required?.includes(name) || field.examples || field.properties;
    const object = {};
    for (const [name, field] of this.fields(shape)) {
      if (starts(name, field)) object[name] = this.fresh(field, spare);
    }
    if (object.id === "") object.id = `${slug(shape.title)}-1`;
    if (object.name === "") object.name = `New ${shape.title.toLowerCase()}`;
    return object;
  }

  #freshList(shape, spare) {
    const item = this.shape(shape.items);
    const list = [];
    if (spare.step && item.tag === spare.tag) {
      list.push(spare.step);
      delete spare.step;
    }
    while (list.length < shape.minItems) list.push(this.added(list, this.fresh(item, spare)));
    return list;
  }
}

// Whether the form can show a value. One typed as JSON may be anything.
export function fits(shape, value) {
  if (value === undefined || (value === null && shape.nullable)) return true;
  if (shape.enum) return shape.enum.includes(value);
  if (shape.members) return isObject(value) && shape.members.has(value[shape.tag]);
  if (shape.properties) return isObject(value);
  if (shape.type === "array") return Array.isArray(value);
  return typeof value === (shape.type === "integer" ? "number" : shape.type);
}

export function freeId(wanted, taken) {
  let id = wanted;
  for (let n = 2; taken.includes(id); n++) id = `${wanted.replace(/-\d+$/, "")}-${n}`;
  return id;
}

export function slug(words) {
  const plain = words.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  return (plain.slice(0, 36).match(/[a-z0-9]+/g) ?? []).join("-");
}
