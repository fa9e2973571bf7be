// Teaches each rule once, when it first matters. A practice game gets a coach's steps as well.
// The lessons, and the selectors that make them due, are in the game's templates.

import { StoredSet } from "./stored_set.js";
import { onPush, version } from "./pushes.js";

const lessonsIn = (id) => [...(document.getElementById(id)?.content.children ?? [])];
const matches = (selector) => Boolean(selector && document.querySelector(selector));

// Only the first address of a practice game says what it is. The ways back to it don't.
const practices = new StoredSet("localStorage", "kaijus-practices");
if (new URLSearchParams(location.search).get("practice") === "1") practices.add(location.pathname);
const isPractice = practices.has(location.pathname);
const steps = isPractice ? lessonsIn("coach-steps") : [];
const tips = lessonsIn("tips").filter(
  (tip) => !steps.some((step) => step.dataset.name === tip.dataset.name),
);

const everTaught = new StoredSet("localStorage", "kaijus-tips");
// A practice game teaches everything afresh.
const taught = isPractice ? new StoredSet("localStorage", `kaijus-tips:${location.pathname}`) : everTaught;

let shown = null;
let dismissedAt = null;

const isNew = (lesson) => !taught.has(lesson.dataset.name);
const isDue = (lesson) => matches(lesson.dataset.when) && !matches(lesson.dataset.unless);

function learn(lesson) {
  taught.add(lesson.dataset.name);
  everTaught.add(lesson.dataset.name);
}

function nextStep() {
  const step = steps.find(isNew);
  if (!step || !matches(step.dataset.until)) return step;
  learn(step);
  return nextStep();
}

function choose() {
  const step = nextStep();
  if (step && isDue(step)) return step;
  if (tips.includes(shown) && isDue(shown)) return shown;
  // One tip at a time: after a dismissal, the next waits for a move.
  return dismissedAt === version() ? null : tips.find((tip) => isNew(tip) && isDue(tip));
}

function show(box, lesson) {
  const [words, button] = box.children;
  const place = steps.indexOf(lesson) + 1;
  if (!lesson && box.contains(document.activeElement)) {
    document.querySelector("#asked, #standing").focus({ preventScroll: true });
  }
  box.hidden = !lesson;
  if (!lesson) return;
  const copy = lesson.cloneNode(true);
  copy.dataset.label = place ? `${place} of ${steps.length}` : "Tip";
  words.replaceChildren(copy);
  button.textContent = !place ? "Got it" : lesson.dataset.until ? "Skip" : "Next";
  if (!place) learn(lesson);
}

function update() {
  const box = document.getElementById("tip");
  if (!box) return;
  const lesson = choose() ?? null;
  if (lesson !== shown || box.hidden === Boolean(lesson)) show(box, lesson);
  shown = lesson;

  const points = lesson?.dataset.points;
  for (const old of document.querySelectorAll("[data-pointed]")) delete old.dataset.pointed;
  for (const piece of points ? document.querySelectorAll(points) : []) piece.dataset.pointed = "";
}

document.addEventListener("click", ({ target }) => {
  const command = target.closest("[data-tips]")?.dataset.tips;
  if (command === "again") taught.clear();
  else if (command === "off") [...steps, ...tips].forEach(learn);
  else if (target.closest("#tip button")) learn(shown);
  else return;
  dismissedAt = command === "again" ? null : version();
  shown = null;
  update();
});

onPush(update);
document.addEventListener("sheet:opened", update);
