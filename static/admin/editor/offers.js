// What the menu offers for some typed words, as its options.

import { complete, isSure } from "./completions.js";
import { inWords } from "./grammar.js";
import { branchesOf, equal, memberOf, spliced, withField } from "./schema.js";
import { sequence } from "./sequence.js";

const SOUNDS_LIKE_A_RULE = /\d|\b(if|unless|when|whenever|otherwise|for each|instead)\b/i;

export function completions(union, typed, assumed, choose, adapted = (step) => step) {
  return complete(union, typed, assumed).map((reading) => {
    const step = adapted(reading.step);
    const isRisky = reading.ignored?.length > 0;
    const about = typed && !reading.isLastResort ? "" : memberOf(union, step).description;
    const note = isRisky ? `Not understood: ${reading.ignored.join(" ")}` : about;
    return { label: inWords(union, step), note, isRisky, isSure: isSure(reading), score: reading.score, choose: () => choose(step) };
  });
}

// Where there is room for several steps, the words may be read as several. Those that are half joke
// and half rule can become the card's wording.
export function additions(union, typed, assumed, add, setWithWording) {
  const singles = completions(union, typed, assumed, add);
  const { steps: several, score, unread } = sequence(union, typed, assumed) ?? {};
  const label = several?.map((step) => inWords(union, step)).join(", then ");
  if (!several || (unread.length ? !setWithWording || label.includes("…") : singles[0]?.label === label)) return singles;
  if (!unread.length) {
    return spliced(singles, singles[0]?.isSure && singles[0].score > score ? 1 : 0, 0, { label, choose: () => add(...several) });
  }
  const isRisky = unread.some((clause) => SOUNDS_LIKE_A_RULE.test(clause));
  const note = `Players read all that you typed, but this has no effect: “${unread.join("”, “")}”`;
  const option = { label, note, isRisky, choose: () => setWithWording(several, typed.trim()) };
  return spliced(singles, singles[0]?.isSure || (isRisky && singles.length) ? 1 : 0, 0, option);
}

// In a variant, "deal 5" most likely changes a hit that is there already.
export function amendments(listRef, typed, assumed) {
  return amended(listRef, complete(listRef.shape.item, typed, assumed).find((each) => !each.isLastResort));
}

function amended(listRef, reading) {
  return listRef.value.flatMap((step, at) => {
    const ref = listRef.at(at);
    const { shape, member } = ref;
    const inside = branchesOf(member).flatMap(([name]) => amended(ref.at(name), reading));
    if (!shape.tag || reading?.step[shape.tag] !== step[shape.tag]) return inside;
    const given = Object.entries(reading.given);
    const changed = given.reduce((each, [name, value]) => withField(member, each, name, value), step);
    const isAboutIt = given.every(([name, value]) => typeof value === "number" || (step[name] ?? value) === value);
    const option = {
      label: inWords(shape, changed),
      note: `Instead of: ${inWords(shape, step)}`,
      choose: () => ref.set(changed, listRef.path),
    };
    return isAboutIt && !equal(changed, step) ? [option, ...inside] : inside;
  });
}
