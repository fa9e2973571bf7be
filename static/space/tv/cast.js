// Finds who is on the battlefield.

export const SCENERY = { city: "#skyline", defenders: "#troops" };

/** A `target` is a seat's number, "city" or "defenders". */
export const figure = (target) => document.querySelector(SCENERY[target] ?? `#beast-${target} .figure`);

export const mecha = (champion) => document.getElementById(`mecha-${champion}`);

/** The humans or the champion behind a hit. A plot card has nobody on stage. */
export function gunner(card) {
  const [family, side] = card.split("/");
  return family === "humans" ? figure(side) : mecha(card);
}
