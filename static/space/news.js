// A phone's news: each new line of the log for a screen reader, and the show on a small stage.

import { announce } from "../js/announcer.js";
import { onPush } from "../js/pushes.js";
import { roundBefore } from "./show/beats.js";
import { runShow } from "./show/director.js";

const order = (line) => line.dataset.line.split(" ").map(Number);
const compare = ([version, place], [otherVersion, otherPlace]) =>
  version - otherVersion || place - otherPlace;
const linesOnShow = () =>
  [...document.querySelectorAll(".story [data-line]")].sort((a, b) => compare(order(a), order(b)));

let newestSeen = linesOnShow().map(order).at(-1) ?? [0, 0];

onPush(() => {
  const fresh = linesOnShow().filter((line) => compare(order(line), newestSeen) > 0);
  if (!fresh.length) return;
  newestSeen = order(fresh.at(-1));
  announce(fresh);
});

// A player with nothing to tap can spare their skills for a bigger stage.
function makeRoom() {
  const isIdle = !document.querySelector(".playable, #use-passive, .question");
  document.getElementById("flash")?.classList.toggle("wide", isIdle);
}

// A custom property, because morphing leaves those alone.
function holdRound(untold) {
  const round = roundBefore(untold);
  document.getElementById("round")?.style.setProperty("--told-round", round ? `"Round ${round}"` : "");
}

const page = document.documentElement;

onPush(makeRoom);
runShow({
  stage: "flash",
  prepare() {
    delete page.dataset.skipped;
    makeRoom();
  },
  hold: holdRound,
});

// On a click and no sooner, or the tap would land on a button of the ending.
addEventListener("click", ({ target }) => {
  if (target.closest("#curtain")) page.dataset.skipped = "";
});

// Someone who touches the screen wants what is under the poster.
addEventListener("pointerdown", () => document.querySelector("#flash .poster")?.setAttribute("hidden", ""));
