// Draws the player's eye: a buzz when they become needed, a clear view of each new question, and a
// mark on the move that a hint names.

import { onPush } from "./pushes.js";

const BUZZ_MS = [90, 60, 90];

const title = document.title;
const currentNeed = () => document.querySelector("[data-need]")?.dataset.need;
let need = currentNeed();

onPush(() => {
  const before = need;
  need = currentNeed();
  // Browsers refuse, noisily, to vibrate a page that has never been touched.
  if (need && need !== before && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(BUZZ_MS);
  }
  document.title = need ? `Your move! ${title}` : title;
});

const currentQuestion = () => document.querySelector("[data-question]")?.dataset.question;
let question = currentQuestion();

onPush(() => {
  const before = question;
  question = currentQuestion();
  if (!question || question === before) return;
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
