// A list of steps that is "the same, but…", as an overdrive is. It is stored whole, so what it
// shares with its base is worked out by comparing the two.

import { branchesOf, equal, holdsRows, memberOf, withField } from "./schema.js";

// For each entry of `from`, the place of its like in `to`, or -1. Earlier tests of likeness win.
function pair(from, to, ...tests) {
  const places = from.map(() => -1);
  for (const isLike of tests) {
    from.forEach((entry, at) => {
      if (places[at] < 0) places[at] = to.findIndex((other, there) => !places.includes(there) && isLike(entry, other));
    });
  }
  return places;
}

const sameKind = ({ tag = "id" }) => (a, b) => a[tag] === b[tag];
const sameChoices = (a, b) => Object.keys(a).every((key) => typeof a[key] !== "string" || a[key] === b[key]);

// For each step of the base, its place in the variant. There are none if that goes its own way.
export function twinsIn(shape, base, variant) {
  const twins = pair(base, variant, sameChoices, sameKind(shape.item));
  const kept = twins.filter((at) => at >= 0);
  const isInOrder = kept.every((at, nth) => !nth || at > kept[nth - 1]);
  return isInOrder && (kept.length || !base.length) ? twins : null;
}

// The variant, after its base has gone from `before` to `after`. A number keeps its distance.
export function follow(shape, before, after, variant) {
  if (equal(before, after)) return variant;
  if (equal(before, variant)) return after;
  if ([before, after, variant].every(Number.isInteger)) return Math.min(Math.max(variant + after - before, shape.minimum), shape.maximum);
  if (holdsRows(shape)) return followList(shape, before, after, variant);
  if (shape.type !== "object") return variant;
  const member = memberOf(shape, after);
  return [...member.fields].reduce((step, [name, field]) => {
    const values = [before, after, variant].map((each) => each[name] ?? field.default);
    return withField(member, step, name, follow(field, ...values));
  }, variant);
}

function followList(shape, before, after, variant) {
  const twins = twinsIn(shape, before, variant);
  if (!twins) return variant;
  // A new step that took in an old one takes in its twin here.
  const around = (step) =>
    branchesOf(memberOf(shape.item, step)).reduce((made, [name]) => {
      const inside = made[name]?.map((inner) => variant[twins[before.indexOf(inner)]] ?? inner);
      return inside ? { ...made, [name]: inside } : made;
    }, step);
  const followed = pair(after, before, Object.is, sameKind(shape.item)).flatMap((was, at) => {
    if (was < 0) return [around(after[at])];
    return twins[was] < 0 ? [] : [follow(shape.item, before[was], after[at], variant[twins[was]])];
  });
  variant.forEach((extra, at) => {
    if (!twins.includes(at)) followed.splice(at > Math.max(...twins) ? followed.length : at, 0, extra);
  });
  return followed;
}
