// Tells the story in words: under the stage and in the sky.

const fill = (id, ...nodes) => document.getElementById(id)?.replaceChildren(...nodes);

export function say(cue) {
  fill("narration", ...(cue ? [cue.quip, cue.fact] : []));
}

export function post(poster) {
  fill("billboard", ...(poster ? [poster] : []));
}
