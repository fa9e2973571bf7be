// Reads several clauses as several steps: "roll 4, deal 5 and heal 1, otherwise take 2".

import { complete, isSure } from "./completions.js";
import { holderFor } from "./holders.js";
import { assumedIn, branchesOf, memberOf } from "./schema.js";
import { plainer } from "./vocabulary.js";

const OTHERWISE = "¬";
const MOST_CLAUSES = 8;

// Returns the `steps`, their `score`, and the clauses that are `unread`, as in "Drop a lasagna: 3 damage".
export function sequence(union, typed, assumed) {
  const clauses = plainer(union, typed)
    .replace(/\b(otherwise|or else|if not|(on a|if (i|you|they)) (miss|fail))\b/gi, `,${OTHERWISE},`)
    .replace(/\?/g, "?,")
    .replace(/(\p{L}+)( \d+\b[^.,;:]*?\band)(?= \d)/gu, "$1$2 $1") // "Deal 2 to one and 3 to another."
    .split(/[.,;:!]|\b(?:and|then|but)\b/i)
    .filter((clause) => clause.trim());
  if (clauses.length < 2 || clauses.length > MOST_CLAUSES) return null;
  const reader = new Clauses(clauses);
  const steps = reader.steps(union, assumed);
  const unread = [];
  while (clauses.length) {
    unread.push(clauses.shift().trim().replace(OTHERWISE, "otherwise"));
    steps.push(...reader.steps(union, assumed));
  }
  return steps.length ? { steps, score: reader.score, unread } : null;
}

// Steps can hold steps, but no rule holds a rule.
const holdsItsLike = (union) => [...(union.members?.values() ?? [])].some((member) => branchesOf(member)[0]?.[1].item.tag === union.tag);

// It takes from the list the clauses that it understands.
class Clauses {
  score = 0;
  #left;

  constructor(clauses) {
    this.#left = clauses;
  }

  steps(union, assumed) {
    const [clause, next] = this.#left;
    if (!clause || clause === OTHERWISE) return [];
    const [reading] = complete(union, next ? `${clause} ` : clause, assumed); // Only the last may be unfinished.
    if (!isSure(reading)) return [];
    this.#left.shift();
    this.score += reading.score;
    const isBare = !Object.keys(reading.given).length;
    return [this.#filled(union, reading.step, isBare, assumed), ...this.steps(union, assumed)];
  }

  // A step that holds steps takes in all that follows it.
  #filled(union, step, isBare, outside) {
    const member = memberOf(union, step);
    const [[first, { item } = {}] = [], [second] = []] = branchesOf(member);
    if (!item || !holdsItsLike(item)) return step;
    const assumed = assumedIn(member, outside);
    const inside = [...step[first].map((inner) => this.#filled(item, inner, false, assumed)), ...this.steps(item, assumed)];
    const isOnlyAHolder = isBare && inside.length && holderFor(item, inside[0], outside) === step[union.tag];
    const filled = { ...(isOnlyAHolder ? { [union.tag]: step[union.tag] } : step), [first]: inside };
    if (!second || this.#left[0] !== OTHERWISE) return filled;
    this.#left.shift();
    this.score += 1;
    return { ...filled, [second]: this.steps(item, assumed) };
  }
}
