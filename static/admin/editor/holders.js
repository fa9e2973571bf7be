// Some steps make sense only inside another: "if it is odd" in a roll, "they heal" in a pick.

import { assumedIn, branchesOf, memberOf, tagOf } from "./schema.js";

// The tag of a step that has to be put around this one, if there is any.
export function holderFor(shape, step, assumed) {
  const member = memberOf(shape, step);
  const own = [...member.fields].map(([name, field]) => field["x-inside"]?.[step[name]]);
  const inner = branchesOf(member).flatMap(([name, { item }]) => step[name]?.map((each) => holderFor(item, each, assumedIn(member, assumed))));
  return [...own.filter((tag) => !assumed.inside?.includes(tag)), ...inner].find(Boolean);
}

export function enclosed(union, step, assumed) {
  const holder = union.members.get(holderFor(union, step, assumed));
  if (!holder) return step;
  const [[branch]] = branchesOf(holder);
  const own = Object.entries(assumed).filter(([name]) => holder.fields.has(name));
  return { [union.tag]: tagOf(holder), ...Object.fromEntries(own), [branch]: [step] };
}
