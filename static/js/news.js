// Tells each new line of the log once: all of them to a screen reader, and the big ones in a
// flash, one after another. With no TV, this is the show.

import { announce } from "./announcer.js";
import { onPush } from "./pushes.js";

const FLASH_MS = 2200;
const HURRIED_MS = 1100;
const MOST_QUEUED = 12;

const order = (line) => line.dataset.line.split(" ").map(Number);
const compare = ([version, place], [otherVersion, otherPlace]) =>
  version - otherVersion || place - otherPlace;
const linesOnShow = () =>
  [...document.querySelectorAll(".story [data-line]")].sort((a, b) => compare(order(a), order(b)));

let newestSeen = linesOnShow().map(order).at(-1) ?? [0, 0];
let queue = [];
let timer = null;

function flashNext() {
  const line = queue.shift();
  document.getElementById("flash")?.replaceChildren(...(line ? [line] : []));
  timer = line ? setTimeout(flashNext, queue.length > 3 ? HURRIED_MS : FLASH_MS) : null;
}

function paragraph(line) {
  const copy = document.createElement("p");
  copy.className = line.className;
  copy.append(...line.cloneNode(true).childNodes);
  return copy;
}

onPush(() => {
  const fresh = linesOnShow().filter((line) => compare(order(line), newestSeen) > 0);
  if (!fresh.length) return;
  newestSeen = order(fresh.at(-1));

  announce(fresh);

  // An undo makes whatever is on show, or still to come, untrue.
  if (fresh.some((line) => line.matches(".undone"))) {
    clearTimeout(timer);
    timer = null;
    queue = [];
  }

  // When play runs ahead, old news is dropped.
  const flashed = fresh.filter((line) => "flash" in line.dataset).map(paragraph);
  queue = [...queue, ...flashed].slice(-MOST_QUEUED);
  if (timer === null) flashNext();
});
