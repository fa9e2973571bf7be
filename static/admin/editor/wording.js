// Notices when what a card does has changed under its author's own words for it.

import { equal, isText } from "./schema.js";

export const isWording = (field) => field["x-widget"] === "wording";

// "overdrive_wording" speaks for "overdrive", and "wording" for all else that affects play.
function spokenFor(shape, object, wording) {
  const isSpokenFor = ([name, field]) => {
    const own = shape.fields.has(`${name}_wording`) ? `${name}_wording` : "wording";
    return own === wording && !isText(field) && !field["x-minor"];
  };
  return [...shape.fields].filter(isSpokenFor).map(([name]) => object?.[name]);
}

export class Wordings {
  #opened;
  #approved = new Map();

  constructor(opened) {
    this.#opened = opened;
  }

  approve(holder, name) {
    this.#approved.set(holder.at(name).path, spokenFor(holder.shape, holder.value, name));
  }

  isInDoubt(holder, name) {
    const { path, value } = holder.at(name);
    const opened = holder.path ? this.#opened[holder.path] : this.#opened;
    const approved = this.#approved.get(path) ?? spokenFor(holder.shape, opened, name);
    const now = spokenFor(holder.shape, holder.value, name);
    const hasSteps = (parts) => parts.some((part) => part?.length);
    const cameFirst = !hasSteps(approved) && hasSteps(now); // So the steps were written to fit them.
    return Boolean(value) && !cameFirst && !equal(approved, now);
  }
}
