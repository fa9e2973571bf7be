// The replay's controls. The scrubber holds the wanted move, and the screen catches up with it.

import { copy } from "./copy.js";
import { morph } from "./morph.js";

const STEP_MS = 1200;

const controls = document.getElementById("replay");
const scrubber = document.getElementById("scrubber");
const playButton = document.getElementById("replay-play");
const [counter, caption] = document.getElementById("replay-caption").children;
const captions = JSON.parse(controls.dataset.captions);
const last = captions.length - 1;

let shown = scrubber.valueAsNumber;
let loading = false;
let timer;

const isPlaying = () => "playing" in controls.dataset;

function setCaption(text, { aloud = true } = {}) {
  caption.textContent = text;
  caption.setAttribute("aria-hidden", !aloud);
}

function describe(move) {
  counter.textContent = `Move ${move} of ${last}`;
  // The stage reads out a step forward itself, and in full.
  setCaption(captions[move], { aloud: move !== shown + 1 });
}

async function show(move) {
  const response = await fetch(controls.dataset.screens + move);
  if (!response.ok) throw new Error(response.statusText);
  morph(document.getElementById("screen"), await response.text());
  shown = move;
}

// One request at a time, so that a drag skips moves and answers can't arrive out of order.
async function catchUp() {
  describe(scrubber.valueAsNumber);
  if (loading) return;
  loading = true;
  try {
    while (shown !== scrubber.valueAsNumber) await show(scrubber.valueAsNumber);
    history.replaceState(null, "", `?move=${shown}`);
  } catch {
    setPlaying(false);
    scrubber.value = shown;
    describe(shown);
    setCaption("The server didn't answer. Try again.");
  }
  loading = false;
  if (shown === last) setPlaying(false);
  else if (isPlaying()) timer = setTimeout(playOn, STEP_MS);
}

// A stage marks <html> while it acts a move out, and a long move is given its time.
function playOn() {
  if ("telling" in document.documentElement.dataset) timer = setTimeout(playOn, STEP_MS);
  else goTo(shown + 1);
}

function goTo(move) {
  scrubber.value = move;
  catchUp();
}

function setPlaying(playing) {
  clearTimeout(timer);
  controls.toggleAttribute("data-playing", playing);
  playButton.setAttribute("aria-label", playing ? "Pause" : "Play");
}

function stepBy(moves) {
  setPlaying(false);
  goTo(scrubber.valueAsNumber + moves);
}

scrubber.addEventListener("input", () => stepBy(0));
document.getElementById("replay-back").addEventListener("click", () => stepBy(-1));
document.getElementById("replay-next").addEventListener("click", () => stepBy(1));

playButton.addEventListener("click", () => {
  setPlaying(!isPlaying());
  if (isPlaying()) goTo(shown === last ? 0 : shown + 1);
});

document.getElementById("replay-copy").addEventListener("click", () => {
  const link = new URL(`?move=${scrubber.value}`, location).href;
  setCaption(copy(link) ? "Link copied." : "Copy the link from the address bar.");
});
