// The card in the dock that shows a space or a costly move, before a second tap commits to it.

import { onPush, version } from "../js/pushes.js";
import { setAction, preview } from "../js/sending.js";

const part = (name) => document.getElementById(`card-${name}`);
const card = () => document.getElementById("card");

let opener = null;
let openedAt = null;

/** Without an `action` there is only something to read. */
export function openCard(from, { title, facts, action = "", label = "" }) {
  opener = from;
  openedAt = version();
  part("title").textContent = title;
  part("facts").textContent = facts;
  part("go").textContent = label;
  part("go").hidden = !action;
  setAction(part("go"), action);
  preview(part("preview"), action);
  card().hidden = false;
  part("title").focus({ preventScroll: true });
}

function closeCard() {
  opener = null;
  if (!card()) return;
  card().hidden = true;
  preview(part("preview"), "");
  document.dispatchEvent(new Event("card:closed"));
}

function dismiss() {
  const from = opener;
  closeCard();
  from?.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.id === "card-close") return dismiss();
  if (!button?.dataset.checks) return;
  const { checks: facts, action } = button.dataset;
  openCard(button, { title: `${button.textContent}?`, facts, action, label: "Yes, do it" });
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && opener && !document.querySelector("dialog[open]")) dismiss();
});

onPush(() => opener && openedAt !== version() && closeCard());
