// Scores each way of reading some words as a step.

import { assumedIn, branchesOf, fresh, withField } from "./schema.js";
import { lexiconOf, stem } from "./vocabulary.js";

const NEGATIONS = ["not", "unless", "except", "without", "isnt", "arent", "dont", "doesnt"];
const DOWNWARD = ["lose", "less", "minu", "hurt"];

// A word that is understood scores 1, and any other -1. These costs settle the ties.
export const COST = { unnamed: 0.6, nested: 0.3, unsaid: 0.01, guessed: 0.02, later: 0.0001 };

const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
export const byScore = (a, b) => b.score - a.score;

// The words of one choice stand together, with no more than one other between them.
function longestRun(places) {
  const runs = [[]];
  places.forEach((at, nth) => (at - places[nth - 1] > 2 ? runs.push([at]) : runs.at(-1).push(at)));
  return runs.sort((a, b) => b.length - a.length)[0];
}

// Reads any stretch of the words as a step, so that "roll 4 deal 3" can be one inside another.
export class Reader {
  #spelt;
  #words;
  #isUnfinished;
  #best = new Map();
  #found = new Map();
  #choices = new Map();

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
    const key = JSON.stringify([union.tag, stretch], (name, value) => (name === "inside" ? undefined : value));
    if (!this.#best.has(key)) this.#best.set(key, this.readings(union, ...stretch).sort(byScore)[0]);
    return this.#best.get(key);
  }

  #plain(member, from, to, assumed) {
    const key = `${member.title} ${from} ${to}`;
    if (!this.#found.has(key)) this.#found.set(key, this.#fields(member, from, to));
    const found = this.#found.get(key);
    const start = fresh(member, { ...member["x-implies"]?.[this.#words[from]], ...assumed });
    return { ...found, step: Object.entries(found.given).reduce((step, [name, value]) => withField(member, step, name, value), start) };
  }

  #fields(member, from, to) {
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
    return { given, ignored: [...left].map((at) => this.#spelt[at]), score: to - from - 2 * left.size - cost };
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
      return this.#possible(hole).flatMap(({ value, label, words }) => {
        const found = longestRun(this.#find(words, rest));
        const isMeant = found.some((at) => hole.cue?.length !== 0 || !own.includes(this.#words[at]));
        return isMeant ? [filling(value, found, this.#words[found[0]] === value ? 0 : label.length - found.length)] : [];
      });
    }
    if (hole.field.type === "boolean") return [filling(true, [])];
    if (cued.length * 2 < hole.cue?.length) return []; // One word of a long clause claims no number.
    const numbers = [...left].filter((at) => /\d/.test(this.#words[at]));
    const at = numbers.find((each) => each > cued[0]) ?? numbers[0];
    if (hole.field.type !== "integer" || at === undefined) return [];
    const down = hole.field.minimum < 0 ? this.#find(DOWNWARD, left) : [];
    return [filling(down.length ? -Math.abs(this.#words[at]) : Number(this.#words[at]), [at, ...down])];
  }

  // Most choices share no word with what was typed.
  #possible(hole) {
    if (!this.#choices.has(hole)) this.#choices.set(hole, hole.values.filter(({ words }) => this.#find(words, this.#words.keys()).length));
    return this.#choices.get(hole);
  }

  // Where these words are among the places. The last that was typed may be only a beginning.
  #find(known, places) {
    const found = [];
    for (const at of places) {
      const word = this.#words[at];
      const isBegun = this.#isUnfinished && at === this.#words.length - 1 && !/\d/.test(word);
      const isUnused = (each) => !found.some((other) => this.#words[other] === each);
      if (known.some((each) => (each === word || (isBegun && each.startsWith(word))) && isUnused(each))) found.push(at);
    }
    return found;
  }
}
