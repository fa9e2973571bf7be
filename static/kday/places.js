// Finds things on the map that kday/map.html draws.

/** The <svg> of a space or a wall. */
export const placeOf = (id) => document.querySelector(`#map [data-at="${id}"]`);

/** Where a piece stands, in percent of the map. */
export const pointOf = (piece) => ["x", "y"].map((axis) => parseFloat(piece.getAttribute(axis)));
