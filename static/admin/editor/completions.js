// Guesses the step that some typed words stand for. The games' vocabulary comes from the schema.

import { clausesOf } from "./grammar.js";
import { enclosed } from "./holders.js";
import { assumedIn, branchesOf, fresh, isText, withField } from "./schema.js";

const MOST_RIVALS = 4;
const MOST_ALIKE = 3;
const MOST_WORDS = 20;
const FILLER = new Set("a an and are at be by for has have in is it of on s that the then to with".split(" "));
const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
const NEGATIONS = ["not", "unless", "except", "without", "isnt", "arent", "dont", "doesnt"];
const DOWNWARD = ["lose", "less", "minu", "hurt"];

// A word that is understood scores 1, and any other -1. These costs settle the ties.
const COST = { unnamed: 0.6, nested: 0.3, unsaid: 0.01, guessed: 0.02, later: 0.0001 };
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

const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
const byScore = (a, b) => b.score - a.score;

function spelt(text) {
  const plain = text.toLowerCase().replace(/\bfor (each|every)\b/g, "per").replace(/\(\w*\|\w*\)|['’](?=t)|\b(each|every) (?=(\w+ )?turn)/g, "");
  return (plain.match(/-?\d+|\p{L}+/gu) ?? []).filter((word) => !FILLER.has(word));
}

const stem = (word) => (NUMBERS.includes(word) ? `${NUMBERS.indexOf(word)}` : word.replace(/(..[^s])s$/, "$1"));
const wordsOf = (text) => spelt(text).map(stem);

// Applies the idioms of the steps and of what they hold. A question is left as it was typed.
export function plainer(union, typed) {
  const members = [...union.members.values()];
  const inside = members.flatMap((member) => branchesOf(member).flatMap(([, { item }]) => [...(item.members?.values() ?? [])]));
  const idioms = Object.entries(Object.assign({}, ...[...members, ...new Set(inside)].map((member) => member["x-idioms"])));
  const [, question, rest] = typed.replaceAll("’", "'").match(/(.*\?|)(.*)/s);
  return question + idioms.reduce((words, [idiom, meaning]) => words.replace(new RegExp(idiom, "gi"), meaning), rest);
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

// The words of one choice stand together, with no more than one other between them.
function longestRun(places) {
  const runs = [[]];
  places.forEach((at, nth) => (at - places[nth - 1] > 2 ? runs.push([at]) : runs.at(-1).push(at)));
  return runs.sort((a, b) => b.length - a.length)[0];
}

const lexicons = new WeakMap();

// The words that name a step, and for each field those that bring it in and those of its values.
function lexiconOf(member) {
  if (lexicons.has(member)) return lexicons.get(member);
  const tag = [...member.fields.values()].find((field) => field.const).const;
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
  return lexicons.set(member, { tag, own, always: wordsOf(always).filter((word) => !/\d/.test(word)), heads, holes }).get(member);
}

// Reads any stretch of the words as a step, so that "roll 4 deal 3" can be one inside another.
class Reader {
  #spelt;
  #words;
  #isUnfinished;
  #best = new Map();

  constructor(words, isUnfinished) {
    this.#spelt = words;
    this.#words = words.map(stem);
    this.#isUnfinished = isUnfinished;
  }

  readings(union, from, to, assumed, mayImply = true) {
    return [...union.members.values()].map((member) => {
      const nested = [...this.#nested(union, member, from, to, assumed, mayImply)];
      return [this.#plain(member, from, to, assumed), ...nested].sort(byScore)[0];
    });
  }

  // The step's own words come before or after those of the step inside. One that holds another sort
  // of thing, as a lasting effect holds a rule, may be only implied.
  *#nested(union, member, from, to, assumed, mayImply) {
    const [name, branch] = branchesOf(member)[0] ?? [];
    if (!branch?.item.members) return;
    const splits = mayImply && branch.item.tag !== union.tag ? [[from, from, from, to]] : [];
    for (let at = from + 1; at < to; at++) splits.push([from, at, at, to], [at, to, from, at]);
    for (const [start, end, ...stretch] of splits) {
      const { always, heads } = lexiconOf(member);
      if (start < end && always.length && !this.#find(heads, range(start, end)).length) continue;
      const outer = this.#plain(member, start, end, assumed);
      if (start < end && outer.score <= 0) continue;
      const inner = this.#bestOf(branch.item, ...stretch, assumedIn(member, assumed), start < end);
      const score = (start < end ? outer.score : -COST.unnamed) + inner.score - COST.nested;
      if (inner.score > 0) yield { ...outer, step: { ...outer.step, [name]: [inner.step] }, score, ignored: [...outer.ignored, ...inner.ignored] };
    }
  }

  #bestOf(union, ...stretch) {
    const key = JSON.stringify([union.tag, stretch]);
    if (!this.#best.has(key)) this.#best.set(key, this.readings(union, ...stretch).sort(byScore)[0]);
    return this.#best.get(key);
  }

  #plain(member, from, to, assumed) {
    const { own, always, holes } = lexiconOf(member);
    const left = new Set(range(from, to));
    const take = (found) => found.forEach((at) => left.delete(at));
    const given = {};
    const named = this.#find(always, left);
    take(named);
    let cost = (always.length - named.length) * COST.unsaid;

    // Choices, and clauses that the words ask for, have first pick of the words. Numbers have last.
    const open = new Set(holes);
    for (const isDue of [(hole) => (hole.cue ? hole.cue.length : hole.values), (hole) => hole.values, () => true]) {
      for (let found; (found = this.#likeliest([...open].filter(isDue), left, own)); ) {
        take(found.words);
        open.delete(found.hole);
        given[found.hole.name] = found.value;
        cost += found.words.length - found.score;
      }
    }
    cost += [...open].filter((hole) => !hole.cue).length * COST.unsaid;
    const renamed = this.#find(own, left);
    take(renamed);
    const isNamed = named.length + renamed.length > 0 || !always.length;
    const hasChoice = holes.some((hole) => hole.values && !open.has(hole));
    if (!isNamed) cost += hasChoice ? COST.unnamed : Infinity;
    if ([...left].some((at) => NEGATIONS.includes(this.#words[at]))) cost = Infinity;
    const fill = (step, [name, value]) => withField(member, step, name, value);
    const step = Object.entries(given).reduce(fill, fresh(member, { ...member["x-implies"]?.[this.#words[from]], ...assumed }));
    return { step, given, ignored: [...left].map((at) => this.#spelt[at]), score: to - from - 2 * left.size - cost };
  }

  // A choice waits for another that has only some of its words to go on: "each kaiju can't be stunned".
  #likeliest(holes, left, own) {
    const bids = holes.map((hole) => this.#fillings(hole, left, own)).filter((fillings) => fillings.length);
    const wanted = bids.map((fillings) => new Set(fillings.flatMap(({ words }) => words)));
    const isNeeded = (nth) => bids[nth][0].hole.values && !bids[nth][0].hole.cue;
    const waits = (words) => wanted.some((fewer, nth) => isNeeded(nth) && fewer.size < words.size && [...fewer].every((at) => words.has(at)));
    const rank = ({ score, words }) => score - (words[0] ?? 0) * COST.later;
    return bids.filter((_, nth) => !(isNeeded(nth) && waits(wanted[nth]))).flat().sort((a, b) => rank(b) - rank(a))[0];
  }

  #fillings(hole, left, own) {
    const cued = this.#find(hole.cue ?? [], left);
    const filling = (value, found, unsaid = 0) => {
      const words = [...new Set([...cued, ...found])];
      return { hole, value, words, score: words.length - Math.max(unsaid, 0) * COST.guessed };
    };
    if (hole.cue?.length && !cued.length) return [];
    if (hole.values) {
      const rest = [...left].filter((at) => !cued.includes(at) && !(at < cued[0]));
      return hole.values.flatMap(({ value, label, words }) => {
        const found = longestRun(this.#find(words, rest));
        const isMeant = found.some((at) => hole.cue?.length !== 0 || !own.includes(this.#words[at]));
        return isMeant ? [filling(value, found, this.#words[found[0]] === value ? 0 : label.length - found.length)] : [];
      });
    }
    if (hole.field.type === "boolean") return [filling(true, [])];
    const numbers = [...left].filter((at) => /\d/.test(this.#words[at]));
    const at = numbers.find((each) => each > cued[0]) ?? numbers[0];
    if (hole.field.type !== "integer" || at === undefined) return [];
    const down = hole.field.minimum < 0 ? this.#find(DOWNWARD, left) : [];
    return [filling(down.length ? -Math.abs(this.#words[at]) : Number(this.#words[at]), [at, ...down])];
  }

  // Where these words are among the places. The last that was typed may be only a beginning.
  #find(known, places) {
    const unused = new Set(known);
    return [...places].filter((at) => {
      const word = this.#words[at];
      const isBegun = this.#isUnfinished && at === this.#words.length - 1 && !/\d/.test(word);
      return unused.delete(word) || (isBegun && [...unused].some((each) => each.startsWith(word)));
    });
  }
}
