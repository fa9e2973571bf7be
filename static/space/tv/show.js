// The TV's show: the posters that a phone has too, the battlefield, and the commentary.

import { announce } from "../../js/announcer.js";
import { prefersReducedMotion } from "../../js/effects.js";
import { fitAll } from "../../js/fit.js";
import { runShow } from "../show/director.js";
import { act } from "./choreography.js";
import { chooseRemarks, remark } from "./commentary.js";
import { holdBack } from "./hold.js";

const inWords = ({ text, why }) => ({ textContent: why ? `${text} (${why})` : text });

runShow({
  stage: "billboard",
  prepare(beats) {
    const cues = beats.flatMap((beat) => beat.cues).sort((a, b) => a.place - b.place);
    announce(cues.map(inWords));
    chooseRemarks(beats);
  },
  hold(untold, staged) {
    if (prefersReducedMotion()) holdBack([], []);
    else holdBack(untold, staged);
    if (!untold.length && !staged.length) fitAll();
  },
  act(beat) {
    act(beat);
    remark(beat);
  },
});
