// How a step reads as a sentence, by the "x-sentence" of its schema:
//   {amount}        a field
//   [, plus {plus}] a clause that is left out while its field has the default
//   card(|s)        the form for one or for many, by the last number or subject

import { branchesOf, holdsRows, isHidden, isText, memberOf } from "./schema.js";

const parsed = new WeakMap();

// Each clause has `pieces`, which are words and `{ name, field }` in turn, and may have an `option`.
export function clausesOf(member) {
  if (!parsed.has(member)) parsed.set(member, parse(member));
  return parsed.get(member);
}

function parse(member) {
  return [...template(member).matchAll(/\[([^\]]*)\]|[^[]+/g)].map(([whole, optional]) => {
    const pieces = (optional ?? whole)
      .split(/\{(\w+)\}/)
      .map((piece, at) => (at % 2 ? { name: piece, field: member.fields.get(piece) } : piece));
    return { pieces, option: optional && pieces[1] };
  });
}

// A field that the sentence doesn't mention goes at its end.
function template(member) {
  const isStep = [...member.fields.values()].some((field) => "const" in field);
  const own = member["x-sentence"] ?? (isStep ? member.title : "");
  const rest = [...member.fields]
    .filter(([name, field]) => !isHidden(name, field) && !holdsRows(field) && !own.includes(`{${name}}`))
    .map(([name, field]) => {
      const clause = `, ${field["x-clause"] ?? `${field.title.toLowerCase()} {${name}}`}`;
      return field.isRequired ? clause : `[${clause}]`;
    });
  return (own + rest.join("")).replace(/^, /, "");
}

// For each clause, its pieces as they read for this step. One that is left out has none.
export function sentenceOf(member, step) {
  let isOne = true;
  const agreed = (piece) => {
    if (!piece.name) return piece.replace(/\((\w*)\|(\w*)\)/g, isOne ? "$1" : "$2");
    const { name, field } = piece;
    const [value, afterOne] = [step[name] ?? field.default, isOne];
    if (field.type === "integer") isOne = value === 1;
    if (field["x-plural"]) isOne = !field["x-plural"].includes(value);
    return { name, field, value, afterOne };
  };
  return clausesOf(member).map(({ pieces, option }) =>
    option && !(option.name in step) ? [] : pieces.map(agreed),
  );
}

export function labelOf(field, value, afterOne = false) {
  if (field.type === "boolean") return "";
  if (field.type === "integer") return `${field.minimum < 0 && value > 0 ? "+" : ""}${value}`;
  if (field.item) return value.map((each) => labelOf(field.item, each)).join(", ");
  if (isText(field)) return `“${value || "…"}”`;
  const label = (afterOne && field["x-after-one"]?.[value]) || field["x-labels"]?.[value];
  return label ?? (value || "…");
}

export function inWords(shape, step) {
  const member = memberOf(shape, step);
  const words = (piece) => (piece.name ? labelOf(piece.field, piece.value, piece.afterOne) : piece);
  const inside = branchesOf(member)
    .filter(([name, field]) => step[name]?.length || field.isRequired)
    .map(([name, field], at) => {
      const steps = step[name].map((inner) => inWords(field.item, inner)).join(", ") || "…";
      return at ? `${field.title.toLowerCase()}: ${steps}` : steps;
    });
  return [sentenceOf(member, step).flat().map(words).join(""), inside.join("; ")].filter(Boolean).join(": ");
}
