// Watches the page for new moves, and decides whether each is played out or simply shown.

import { announce } from "../../js/announcer.js";
import { onMove } from "../../js/moves.js";
import { readCues, stepsFrom } from "./cues.js";
import { cutTo, perform } from "./director.js";

onMove((move, before) => {
  const cues = readCues();
  const isNews = move > before && stepsFrom(before);
  if (isNews) announce(cues.map((cue) => cue.fact));
  // An undo makes whatever is still to be told untrue.
  if (isNews && cues[0]?.kind !== "undone") perform(cues);
  else cutTo(cues);
});

cutTo(readCues());
