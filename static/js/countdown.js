// Runs the turn timer down from the time left at the last push, so the device's clock can be wrong.

import { onPush } from "./pushes.js";

const LAST_SECONDS = 10;
const TICK_MS = 250;

let reading;
let deadline;
let nextTick;

function write(place, text) {
  if (place.textContent !== text) place.textContent = text;
}

function tick() {
  clearTimeout(nextTick);
  const countdown = document.querySelector(".countdown");
  if (!countdown) {
    reading = null;
    return;
  }
  const { left, at, length } = countdown.dataset;
  if (reading !== `${at} ${left}`) {
    reading = `${at} ${left}`;
    deadline = performance.now() + left * 1000;
  }
  const seconds = Math.max(Math.ceil((deadline - performance.now()) / 1000), 0);
  const isUrgent = seconds <= LAST_SECONDS;
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const warning = countdown.querySelector("[role=status]");
  write(countdown.querySelector("[role=timer]"), digits);
  write(warning, isUrgent ? warning.dataset.text : "");
  countdown.toggleAttribute("data-urgent", isUrgent);
  countdown.style.setProperty("--left", seconds / length);
  nextTick = setTimeout(tick, TICK_MS);
}

onPush(tick);
tick();
