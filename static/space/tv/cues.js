// Reads the newest move from the hidden list that space/tv/cues.html renders.

const list = () => document.getElementById("cues");

/** The version that the newest move made, or 0 in the lobby. */
export const currentMove = () => Number(list()?.dataset.move ?? 0);

/** Whether the newest move has just happened, for someone who last saw the move `seen`. */
export function stepsFrom(seen) {
  if (currentMove() <= seen) return false;
  const { follows } = list().dataset;
  if (follows) return Number(follows) === seen;
  // The link is up only after a connection's first message, which brings old news.
  return document.documentElement.dataset.link === "up";
}

/** The pieces are copied, because the next move will be morphed over them. */
export function readCues() {
  const move = currentMove();
  return [...(list()?.children ?? [])].map((item, place) => {
    const copy = (selector) => item.querySelector(selector)?.cloneNode(true);
    return {
      ...JSON.parse(item.dataset.facts),
      move,
      place,
      kind: item.dataset.kind,
      phase: item.dataset.phase,
      quip: copy(".quip"),
      fact: copy(".fact"),
      poster: copy(".poster"),
    };
  });
}
