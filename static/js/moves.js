// Notices each change of move. Watching the page rather than the socket serves a replay too.

/** The version that the newest move made, or 0 in the lobby. */
export const newestMove = () => Number(document.querySelector("[data-move]")?.dataset.move ?? 0);

/** `listener` is given the move that is now on show, and the one that was before. */
export function onMove(listener) {
  let seen = newestMove();
  new MutationObserver(() => {
    const before = seen;
    seen = newestMove();
    if (seen !== before) listener(seen, before);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-move"] });
}
