// Picking a space on the map: by a tap, by the arrow keys or by a hint.

import { overlay, svg } from "../js/effects.js";
import { onPush } from "../js/pushes.js";
import { takeHint } from "../js/sending.js";
import { openCard } from "./card.js";
import { placeOf, pointOf } from "./places.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const moves = () => document.getElementById("prompt")?.dataset.moves;
const pointAt = (space) => pointOf(placeOf(space));

function drawRoute(spaces) {
  const legs = spaces.slice(1).map((space, leg) => {
    const [x1, y1, x2, y2] = [...pointAt(spaces[leg]), ...pointAt(space)].map((n) => `${n}%`);
    return svg("line", { x1, y1, x2, y2 });
  });
  const end = overlay(placeOf(spaces.at(-1)), svg("circle", { r: 27 }));
  document.getElementById("route").replaceChildren(end, ...legs);
}

function pick(spot) {
  const { space, name, path, cost } = spot.dataset;
  const here = document.querySelector("#spots [aria-current]");
  const facts = spot.textContent.trim();
  if (!path || !moves()) {
    drawRoute([space]);
    return openCard(spot, { title: name, facts: spot === here ? facts : `${facts} Out of reach.` });
  }
  drawRoute([here.dataset.space, ...path.split(" ")]);
  const price = cost === "0" ? "free" : `${cost} action${cost === "1" ? "" : "s"}`;
  openCard(spot, { title: name, facts, action: moves() + space, label: `Go (${price})` });
}

/** The nearest space that way, where straying sideways counts double. */
function neighbour(spot, [dx, dy]) {
  const [x, y] = pointAt(spot.dataset.space);
  const ahead = [...document.querySelectorAll("[data-space]")].flatMap((other) => {
    const [across, down] = pointAt(other.dataset.space).map((n, axis) => n - [x, y][axis]);
    const onward = across * dx + down * dy;
    return onward > 0 ? [[onward + 2 * Math.abs(across * dy - down * dx), other]] : [];
  });
  return ahead.sort(([a], [b]) => a - b)[0]?.[1];
}

document.addEventListener("click", ({ target }) => {
  const spot = target.closest("[data-space]");
  if (spot) pick(spot);
});

document.addEventListener("keydown", (event) => {
  if (!event.target.dataset.space || !(event.key in ARROWS)) return;
  event.preventDefault();
  neighbour(event.target, ARROWS[event.key])?.focus();
});

document.addEventListener("card:closed", () => document.getElementById("route").replaceChildren());

onPush(() => {
  const space = moves() && takeHint(moves());
  if (space) pick(document.getElementById(`spot-${space}`));
});
