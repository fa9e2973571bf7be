// Finds things on the map that kday/map.html draws, and adds to it.

/** The <svg> of a space or a wall. */
export const placeOf = (id) => document.querySelector(`#map [data-at="${id}"]`);

/** Where a piece stands, in percent of the map. */
export const pointOf = (piece) => ["x", "y"].map((axis) => parseFloat(piece.getAttribute(axis)));

export function shape(name, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

/** An empty piece that stands where `piece` does. */
export function overlay(piece) {
  const kept = ["x", "y", "width", "height", "viewBox", "preserveAspectRatio"];
  return shape("svg", Object.fromEntries(kept.map((key) => [key, piece.getAttribute(key)])));
}
