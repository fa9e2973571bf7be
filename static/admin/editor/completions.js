// Guesses the step that some typed words stand for.

import { enclosed } from "./holders.js";
import { byScore, COST, Reader } from "./reader.js";
import { assumedIn, branchesOf, fresh, isText } from "./schema.js";
import { lexiconOf, plainer, spelt, wordsOf } from "./vocabulary.js";

const MOST_RIVALS = 4;
const MOST_ALIKE = 3;
const MOST_WORDS = 20;
const CLOSE = 1.5;

export const isSure = (reading) => Boolean(reading) && !reading.isLastResort && !reading.ignored?.length;

// The likeliest come first. Each is a `step`, the fields that were `given` in the words, and the
// words that were `ignored`. A wrong step is worse than none, so the last resort beats a doubtful one.
export function complete(union, typed, assumed) {
  if (!typed.trim()) return [...union.members.values()].map((member) => ({ step: fresh(member, assumed), given: {} }));
  const found = readings(union, typed, assumed);
  if (isSure(found[0])) return found;
  const plain = plainer(union, typed);
  const guess = plainer(union, plain, "x-guesses");
  const guessed = guess === plain ? [] : readings(union, guess, assumed).slice(0, 1).filter(isSure);
  return [...guessed, ...found.filter((each) => each.isLastResort), ...found.filter((each) => !each.isLastResort)];
}

function readings(union, typed, assumed) {
  const plain = plainer(union, typed);
  const words = spelt(plain).slice(0, MOST_WORDS);
  const reader = new Reader(words, /\S$/.test(typed));
  const [best, ...others] = [
    ...reader.readings(union, 0, words.length, assumed).filter(({ score }) => score > 0),
    ...[...union.members.values()].flatMap((member) => quoting(member, typed, plain, assumed)),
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
function quoting(member, typed, plain, assumed) {
  const [name] = [...member.fields].find(([, field]) => isText(field) && field.isRequired) ?? [];
  if (!name) return [];
  const [branch, inner] = branchesOf(member)[0] ?? [];
  const words = branch && plain.includes("?") ? plain : typed;
  const [, quoted, after] = words.trim().match(branch ? /([^?]*\??)(.*)/s : /(.*)()/s);
  const { tag, own } = lexiconOf(member);
  const text = quoted.replace(new RegExp(`^((${tag.split("_").join("|")})\\b\\W*)+`, "i"), "");
  const said = wordsOf(quoted);
  const isQuestion = Boolean(branch) && quoted.endsWith("?");
  const isNamed = own.includes(said[0]) || (isQuestion && own.includes(quoted.match(/\w*/)[0].toLowerCase()));
  const [inside] = branch && after.trim() ? complete(inner.item, after, assumedIn(member, assumed)) : [];
  const given = { [name]: text.replace(/^./, (first) => first.toUpperCase()) };
  const sureness = isNamed ? 0 : isQuestion ? COST.unnamed : Infinity;
  const score = Math.max((inside ? said.length + inside.score : wordsOf(words).length) - COST.nested - sureness, branch ? -Infinity : 0);
  const step = { ...fresh(member, assumed), ...given, ...(inside && { [branch]: [inside.step] }) };
  return isNamed || isQuestion || !branch ? [{ step, given, score, ignored: inside?.ignored, isLastResort: !branch }] : [];
}
