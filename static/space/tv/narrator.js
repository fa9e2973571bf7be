// Tells the story in words: under the stage, in the sky, and to screen readers.

const fill = (id, ...nodes) => document.getElementById(id)?.replaceChildren(...nodes);

export function say(cue) {
  fill("narration", ...(cue ? [cue.quip, cue.fact] : []));
}

export function post(poster) {
  fill("billboard", ...(poster ? [poster] : []));
}

/** A screen reader gets the whole move at once, and reads it at its own pace. */
export function announce(cues) {
  fill("announcer", cues.map((cue) => cue.fact.textContent).join(" "));
}
