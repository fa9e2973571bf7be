// Keeps a card that is half invented, since the page gives way when the host deals.

import { StoredSet } from "./stored_set.js";

const kept = new StoredSet("sessionStorage", "kaijus-proposal");
const isProposal = (form) => form?.id === "proposal-form";

export function restore(form) {
  for (const [name, words] of kept) form.elements[name].value ||= words;
}

document.addEventListener("input", ({ target: { form } }) => {
  if (!isProposal(form)) return;
  kept.clear();
  for (const field of new FormData(form)) kept.add(field);
});
document.addEventListener("submit", ({ target }) => isProposal(target) && kept.clear());
