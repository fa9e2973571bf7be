// Watches the page for new moves, and decides whether each is played out or simply shown.

import { currentMove, readCues, stepsFrom } from "./cues.js";
import { cutTo, perform } from "./director.js";
import { fitAll } from "./fit.js";
import { announce } from "./narrator.js";

let seen = currentMove();

function update() {
  const move = currentMove();
  if (move === seen) return;
  const cues = readCues();
  const isNews = stepsFrom(seen);
  seen = move;
  if (isNews) announce(cues);
  // An undo makes whatever is still to be told untrue.
  if (isNews && cues[0]?.kind !== "undone") perform(cues);
  else cutTo(cues);
}

// Watching the page rather than the socket serves a replay too.
new MutationObserver(update).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-move"],
});

document.addEventListener("htmx:ws:after:message:incoming", fitAll);
cutTo(readCues());
