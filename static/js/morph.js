// Changes a part of the page to match new HTML, keeping focus, open sheets and running transitions.
// A script owns the whole of a [data-keep] element, and the inside of a [data-keeps-children] one.

const SET_BY_SCRIPTS = ["open", "style"];

function beforeNodeMorphed(old, fresh) {
  if (old.hasAttribute?.("data-keep")) return false;
  if (![old, fresh].every((node) => node.hasAttribute?.("data-keeps-children"))) return true;
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  return false;
}

const callbacks = { beforeNodeMorphed, beforeAttributeUpdated: (name) => !SET_BY_SCRIPTS.includes(name) };

export function morph(element, html, morphStyle = "outerHTML") {
  Idiomorph.morph(element, html.trim(), { morphStyle, callbacks });
}
