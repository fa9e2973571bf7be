// Sends the command that a button, a list or a form names in data-sends.

import { send } from "./connection.js";
import { isConnected } from "./pushes.js";

const live = document.getElementById("live");

// It listens below the document, so it reads the command before a game's script can change it.
live.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-sends]");
  if (!button) return;
  if (isConnected()) send(JSON.parse(button.dataset.sends));
  else event.stopPropagation(); // Its sheet must not close as if the tap had counted.
});

live.addEventListener("change", ({ target }) => {
  if (target.dataset.sends) send({ ...JSON.parse(target.dataset.sends), value: target.value });
});

live.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.sends) return;
  event.preventDefault();
  send({ ...JSON.parse(form.dataset.sends), ...Object.fromEntries(new FormData(form)) });
});

// A sheet's form must not reopen with its old answer.
live.addEventListener(
  "close",
  ({ target }) => {
    const form = target.querySelector("form[data-sends]");
    form?.reset();
    form?.querySelector("[role=status]")?.replaceChildren();
  },
  { capture: true },
);
