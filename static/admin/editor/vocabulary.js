// The words in what was typed, and those that the schema has for each step.

import { clausesOf } from "./grammar.js";
import { branchesOf, tagOf } from "./schema.js";

const FILLER = new Set("a an and are at be by for has have in instead is it of on s that the then there to with".split(" "));
const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");

export function spelt(text) {
  const plain = text.toLowerCase().replace(/\bfor (each|every)\b/g, "per").replace(/\(\w*\|\w*\)|['’](?=t)|\b(each|every) (?=(\w+ )?turn)/g, "");
  return (plain.match(/-?\d+|\p{L}+/gu) ?? []).filter((word) => !FILLER.has(word));
}

export const stem = (word) => (NUMBERS.includes(word) ? `${NUMBERS.indexOf(word)}` : word.replace(/(..[^s])s$/, "$1"));
export const wordsOf = (text) => spelt(text).map(stem);

// Applies the idioms of the steps and of what they hold. A question is left as it was typed.
export function plainer(union, typed, kind = "x-idioms") {
  const members = [...union.members.values()];
  const inside = members.flatMap((member) => branchesOf(member).flatMap(([, { item }]) => [...(item.members?.values() ?? [])]));
  const idioms = Object.entries(Object.assign({}, ...[...members, ...new Set(inside)].map((member) => member[kind])));
  const [, question, rest] = typed.replaceAll("’", "'").match(/(.*\?|)(.*)/s);
  return question + idioms.reduce((words, [idiom, meaning]) => words.replace(new RegExp(idiom, "gi"), meaning), rest);
}

const lexicons = new WeakMap();

// The words that name a step, and for each field those that bring it in and those of its values.
export function lexiconOf(member) {
  if (lexicons.has(member)) return lexicons.get(member);
  const tag = tagOf(member);
  const text = (clause) => clause.pieces.filter((piece) => !piece.name).join(" ");
  const clauses = clausesOf(member);
  const always = clauses.filter((clause) => !clause.option).map(text).join(" ");
  const holes = clauses.flatMap((clause) =>
    clause.pieces.filter((piece) => piece.name).map(({ name, field }) => ({
      name,
      field,
      cue: clause.option && wordsOf(text(clause)),
      values: field.enum?.map((value) => {
        const label = wordsOf((field["x-labels"]?.[value] ?? value).replace(/\(.*\d.*\)/, ""));
        return { value, label, words: [...label, ...wordsOf([value, field["x-also"]?.[value], field["x-after-one"]?.[value]].join(" "))] };
      }),
    })),
  );
  const also = (member["x-also"] ?? "").split(" ");
  const own = [...wordsOf(always), ...new Set([...wordsOf(`${tag} ${member.title} ${also}`), ...also])];
  const heads = [...wordsOf(always).slice(0, 1), ...wordsOf(`${tag} ${also}`), ...wordsOf(member.title).slice(0, 1)];
  return lexicons.set(member, { tag, own, always: wordsOf(always), heads, holes }).get(member);
}
