// Finds who is on the battlefield. Whoever stars in the poster has stepped out of the line.

export const SCENERY = { city: "#skyline", defenders: "#troops" };

const star = (name) => document.querySelector(`#billboard [data-star="${CSS.escape(name)}"]`);

/** A `target` is a seat's number, "city" or "defenders". */
export const figure = (target) => star(target) ?? document.querySelector(SCENERY[target] ?? `#beast-${target} .figure`);

/** The humans or the champion behind a hit. A plot card has nobody on stage. */
export function gunner(card) {
  const [family, side] = card.split("/");
  return family === "humans" ? figure(side) : (star(card) ?? document.getElementById(`mecha-${card}`));
}
