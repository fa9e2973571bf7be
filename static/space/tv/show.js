// Watches the page for new moves, and decides whether each is played out or simply shown.

import { announce } from "../../js/announcer.js";
import { onMove } from "../../js/moves.js";
import { onPush } from "../../js/pushes.js";
import { readCues, stepsFrom } from "./cues.js";
import { cutTo, perform } from "./director.js";
import { fitAll } from "./fit.js";

onMove((move, before) => {
  const cues = readCues();
  const isNews = move > before && stepsFrom(before);
  if (isNews) announce(cues.map((cue) => cue.fact));
  // An undo makes whatever is still to be told untrue.
  if (isNews && cues[0]?.kind !== "undone") perform(cues);
  else cutTo(cues);
});

onPush(fitAll);
cutTo(readCues());
