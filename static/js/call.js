// Calls a player when they become needed: by the title, a flash, a buzz and, if they like, a chime.
// An iPhone can't buzz, and a hidden page has only its title and the chime.

import { element } from "./element.js";
import { onPush, onSend } from "./pushes.js";
import { StoredSet } from "./stored_set.js";
import { isOn, playVoices, switchSound, tune } from "./synth.js";

const BUZZ_MS = [90, 60, 90];
const CHIME = tune("triangle", 0.11, 659, 880, 1319);

const title = document.title;
const sounds = new StoredSet("localStorage", "kaijus-sounds");
const currentNeed = () => document.querySelector("[data-need]")?.dataset.need;
const isNextInLine = () => document.querySelector("[data-nudge]") !== null;
let need = currentNeed();
let wasNext = isNextInLine();

// Someone who puts themselves first needs no telling.
onSend((command) => (wasNext ||= ["pencil", "reorder", "accept"].includes(command.do)));

function call() {
  // Browsers refuse, noisily, to vibrate a page that has never been touched.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
  playVoices(CHIME);
  document.querySelector(".call")?.remove();
  document.body.append(element("div", { className: "call" }));
}

const showChoice = () => document.getElementById("chime")?.setAttribute("aria-pressed", sounds.has("chime"));

onPush(() => {
  const before = need;
  need = currentNeed();
  if ((need && need !== before) || (isNextInLine() && !wasNext)) call();
  wasNext = isNextInLine();
  document.title = need ? `Your move! ${title}` : title;
  showChoice();
});

document.addEventListener("animationend", ({ target }) => target.matches(".call") && target.remove());

document.addEventListener("click", ({ target }) => {
  const isSwitch = target.closest("#chime") !== null;
  if (isSwitch) sounds.has("chime") ? sounds.clear() : sounds.add("chime");
  if (sounds.has("chime") !== isOn()) switchSound(!isOn());
  if (isSwitch) playVoices(CHIME);
  showChoice();
});
