// Reads the newest move from the data that space/tv/cues.html carries.

import { element } from "../../js/element.js";
import { newestMove } from "../../js/moves.js";
import { isConnected } from "../../js/pushes.js";
import { poster } from "./posters.js";
import { quip } from "./quips.js";

// These reasons are too long for one line, and the poster gives them.
const TOLD_BY_POSTER = ["played", "plot_drawn", "champion_entered"];

const list = () => document.getElementById("cues");

/** Whether the newest move has just happened, for someone who last saw the earlier move `seen`. */
export function stepsFrom(seen) {
  const { follows } = list().dataset;
  if (follows) return Number(follows) === seen;
  // The link is up only after a connection's first message, which brings old news.
  return isConnected();
}

/** Each cue is an event's facts, with the words and the poster that tell of it. */
export function readCues() {
  if (!list()) return [];
  const move = newestMove();
  const cast = JSON.parse(document.getElementById("cast").dataset.players);
  return JSON.parse(list().dataset.cues).map(([{ kind, text, why, facts }, phase, face], place) => {
    const cue = { ...facts, kind, why, face, phase, move, place };
    const fact = element("p", { className: "fact" }, text, why && !TOLD_BY_POSTER.includes(kind) && ` (${why})`);
    return { ...cue, fact, quip: quip(cue, cast.names), poster: poster(cue, cast) };
  });
}
