// Guesses the step that some typed words stand for.

import { enclosed } from "./holders.js";
import { byScore, COST, Reader } from "./reader.js";
import { assumedIn, branchesOf, fresh, isText } from "./schema.js";
import { lexiconOf, plainer, spelt, wordsOf } from "./vocabulary.js";

const MOST_RIVALS = 4;
const MOST_ALIKE = 3;
const MOST_WORDS = 20;
const CLOSE = 1.5;

// The likeliest come first. Each is a `step`, the fields that were `given` in the words, and the
// words that were `ignored`.
export function complete(union, typed, assumed) {
  const members = [...union.members.values()];
  if (!typed.trim()) return members.map((member) => ({ step: fresh(member, assumed), given: {} }));
  const words = spelt(plainer(union, typed)).slice(0, MOST_WORDS);
  const reader = new Reader(words, /\S$/.test(typed));
  const [best, ...others] = [
    ...reader.readings(union, 0, words.length, assumed).filter(({ score }) => score > 0),
    ...members.flatMap((member) => quoting(member, typed, assumed)),
  ].sort(byScore);
  if (!best) return [];
  const rivals = others.filter(({ score }) => score > best.score - CLOSE).slice(0, MOST_RIVALS);
  const lastResorts = others.filter((other) => other.isLastResort && !rivals.includes(other));
  return [best, ...alike(union, best), ...rivals, ...lastResorts].map((each) => ({ ...each, step: enclosed(union, each.step, assumed) }));
}

// The same step, with other answers to the first choice that the words left open.
function alike(union, { step, given, ignored }) {
  const member = union.members.get(step[union.tag]);
  const open = [...member.fields].find(([name, field]) => field.enum && field.isRequired && !(name in given));
  if (!open) return [];
  const [name, field] = open;
  const values = [...new Set([...(field.examples ?? []), ...field.enum])].filter((value) => value !== step[name]);
  return values.slice(0, MOST_ALIKE).map((value) => ({ step: { ...step, [name]: value }, given, ignored }));
}

// A step with a text takes the words as they are, up to any question mark. The rest go inside it.
function quoting(member, typed, assumed) {
  const [name] = [...member.fields].find(([, field]) => isText(field) && field.isRequired) ?? [];
  if (!name) return [];
  const [branch, inner] = branchesOf(member)[0] ?? [];
  const [, quoted, after] = typed.trim().match(branch ? /([^?]*\??)(.*)/s : /(.*)()/s);
  const { tag, own } = lexiconOf(member);
  const text = quoted.replace(new RegExp(`^((${tag.split("_").join("|")})\\b\\W*)+`, "i"), "");
  const said = wordsOf(quoted);
  const isQuestion = Boolean(branch) && quoted.endsWith("?");
  const isNamed = own.includes(said[0]) || (isQuestion && own.includes(quoted.match(/\w*/)[0].toLowerCase()));
  const [inside] = branch && after.trim() ? complete(inner.item, after, assumedIn(member, assumed)) : [];
  const given = { [name]: text.replace(/^./, (first) => first.toUpperCase()) };
  const sureness = isNamed ? 0 : isQuestion ? COST.unnamed : Infinity;
  const score = Math.max((inside ? said.length + inside.score : wordsOf(typed).length) - COST.nested - sureness, branch ? -Infinity : 0);
  const step = { ...fresh(member, assumed), ...given, ...(inside && { [branch]: [inside.step] }) };
  return isNamed || isQuestion || !branch ? [{ step, given, score, ignored: inside?.ignored, isLastResort: !branch }] : [];
}
