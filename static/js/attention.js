// Draws the player's eye: a clear view of each new question, and a mark on the move that a hint names.

import { onPush } from "./pushes.js";

const currentQuestion = () => document.querySelector("[data-question]")?.dataset.question;
let question = currentQuestion();

onPush(() => {
  const before = question;
  question = currentQuestion();
  if (!question || question === before) return;
  // Closing the chat in mid-word would put the answers under the typing thumbs. It says so instead.
  if (document.activeElement.matches("#chat-text:not(:placeholder-shown)")) return;
  const sheets = document.querySelectorAll("dialog[open]");
  for (const sheet of sheets) sheet.close();
  if (sheets.length) document.querySelector("#asked, #standing").focus({ preventScroll: true });
});

onPush(() => {
  const suggested = document.querySelector("[data-suggests]")?.dataset.suggests;
  for (const button of document.querySelectorAll("[data-action], [data-hinted]")) {
    button.toggleAttribute("data-hinted", Boolean(suggested) && button.dataset.action === suggested);
  }
});
