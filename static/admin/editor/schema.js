// Reads a card's JSON Schema: what shape each field has, and what a new one starts with.

// A shape is a schema with its references followed. It also has:
//   nullable  whether it may be left out as null
//   fields    for an object, the shape of each field by its name
//   item      for a list, the shape of its entries
//   tag       for a union, the field that tells its members apart
//   members   for a union, the shape of each member by its tag
// `cards` has the names of the set's other cards, by kind and id.
export function shapeOf(schema, cards) {
  const known = {};
  function read({ $ref, anyOf, ...own }) {
    if ($ref) return read({ ...schema.$defs[$ref.split("/").pop()], ...own });
    if (anyOf) {
      const { const: sole, ...only } = anyOf.find((option) => option.type !== "null");
      return read({ ...only, ...(sole && { enum: [sole] }), ...own, nullable: true });
    }
    if (own["x-refers-to"]) {
      const names = Object.assign({}, ...own["x-refers-to"].map((kind) => cards[kind]));
      const ids = Object.keys(names).sort((a, b) => names[a].localeCompare(names[b]));
      return { ...own, enum: ids, "x-labels": names };
    }
    if (own.items) return lazily(own, "item", () => read(own.items));
    if (own.properties) {
      const field = ([name, each]) => [name, read({ ...each, isRequired: own.required?.includes(name) })];
      return lazily(own, "fields", () => new Map(Object.entries(own.properties).map(field)));
    }
    if (!own.discriminator) return own;
    const { propertyName: tag, mapping } = own.discriminator;
    const tagFor = ({ $ref }) => Object.keys(mapping).find((each) => mapping[each] === $ref);
    const members = new Map(own.oneOf.map((member) => [tagFor(member), (known[member.$ref] ??= read(member))]));
    return { ...own, type: "object", tag, members };
  }
  return read(schema);
}

// Steps hold steps, so a shape has no end.
function lazily(shape, name, make) {
  let made;
  return Object.defineProperty(shape, name, { get: () => (made ??= make()) });
}

export const memberOf = (shape, value) => shape.members?.get(value[shape.tag]) ?? shape;
export const tagOf = (member) => [...member.fields.values()].find((field) => field.const)?.const;
export const holdsRows = (shape) => shape.item?.type === "object";
export const isText = (shape) => shape.type === "string" && !shape.enum && !shape.const;
export const isFixed = (shape) => shape.minItems > 0 && shape.minItems === shape.maxItems;
export const isHidden = (name, field) => "const" in field || (name === "id" && !field.enum);
export const branchesOf = (member) => [...member.fields].filter(([, field]) => holdsRows(field));

// What the steps inside are likely to be about, and which steps they are `inside`.
export function assumedIn(member, outside) {
  const inside = [outside.inside, tagOf(member), member["x-counts-as"]].flat().filter(Boolean);
  return { ...outside, ...member["x-assumes"], inside };
}

// Steps are left for the author to write.
export function fresh(shape, assumed = {}) {
  if (shape.members || shape.item?.members) return shape.item && [];
  if (shape.examples) return shape.examples[0];
  if (shape.const ?? shape.enum) return shape.const ?? shape.enum[0];
  if (shape.fields) return freshObject(shape, assumed);
  if (shape.item) {
    const length = shape["x-fresh-length"] ?? shape.minItems ?? 0;
    return Array.from({ length }).reduce((list) => [...list, unlike(list, fresh(shape.item))], []);
  }
  return { string: "", boolean: false }[shape.type] ?? Math.max(shape.minimum ?? 1, 1);
}

function freshObject(shape, assumed) {
  let object = {};
  for (const [name, field] of shape.fields) {
    const isWanted = field.isRequired || field.fields || (field.examples && !field.nullable);
    if (field.enum?.includes(assumed[name])) object = withField(shape, object, name, assumed[name]);
    else if (isWanted) object = withField(shape, object, name, fresh(field));
  }
  if (object.id === "") object.id = `${slug(shape.title)}-1`;
  if (object.name === "") object.name = `New ${shape.title.toLowerCase()}`;
  return object;
}

// Defaults are left out, as the server leaves them out, so that like steps are equal.
export function withField(shape, object, name, value) {
  const changed = { ...object, [name]: value };
  if (value === undefined || equal(value, shape.fields.get(name).default)) delete changed[name];
  return changed;
}

// An entry that has an id gets one that the list lacks.
export function unlike(list, entry) {
  let id = entry.id;
  for (let n = 2; id && list.some((other) => other.id === id); n++) id = entry.id.replace(/(-\d+)?$/, `-${n}`);
  return id ? { ...entry, id } : entry;
}

export function equal(a, b) {
  if (!(a instanceof Object && b instanceof Object)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key]));
}

export function slug(words) {
  const plain = words.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  return (plain.slice(0, 36).match(/[a-z0-9]+/g) ?? []).join("-");
}

export function spliced(list, ...change) {
  const copy = [...list];
  copy.splice(...change);
  return copy;
}
