// Puts a move together from taps on cards and spaces, shows what it would do, and only then offers
// to make it. Whatever has a data-tap can be tapped, and tells about itself if it leads to no move.

import { onPush } from "../js/pushes.js";
import { setAction, takeHint, preview } from "../js/sending.js";
import { Selection } from "./selection.js";

const part = (name) => document.getElementById(`picker-${name}`);
const tappables = () => [...document.querySelectorAll("[data-tap]")];
const find = (tap) => tappables().find((each) => each.dataset.tap === tap);
const isSpace = (tap) => tap.startsWith("space:");

let selection = new Selection([], false);
let chosen = null;
/** What is being read about, though it is no part of a move. */
let reading = null;
/** A hand may hold twins, and these are the ones that were tapped. */
let touched = [];

function aboutOf(tap) {
  const tappable = find(tap);
  const about = tappable?.querySelector("[data-about]");
  return about ? about.cloneNode(true).childNodes : [tappable?.getAttribute("aria-label") ?? ""];
}

function markTappables() {
  const unmarked = [...selection.picked];
  for (const each of new Set([...touched.filter((one) => one.isConnected), ...tappables()])) {
    const place = unmarked.indexOf(each.dataset.tap);
    if (place >= 0) unmarked.splice(place, 1);
    const isLit = selection.next.has(each.dataset.tap);
    const isOther = !isLit && place < 0 && selection.complete.length && isInstead(each.dataset.tap);
    each.toggleAttribute("data-lit", Boolean(isLit || isOther));
    each.setAttribute("aria-pressed", place >= 0);
    // A keyboard stops only at the spaces that matter now.
    if (!each.matches("button")) each.tabIndex = isLit || isOther || place >= 0 ? 0 : -1;
  }
}

/** Whether a space could take the place of the last one that was tapped. */
function isInstead(tap) {
  const before = selection.picked.slice(0, -1);
  return before.length > 0 && isSpace(tap) && selection.of([...before, tap]).isPossible;
}

function wayButton(move) {
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "button", textContent: move.label });
  Object.assign(button.dataset, { way: move.id, rapid: "" });
  button.setAttribute("aria-pressed", move === chosen);
  return button;
}

function nextWords() {
  if (selection.inAnyOrder || reading || !selection.next.size) return "";
  const what = [...selection.next].some(isSpace) ? "a lit space" : "a card";
  return chosen ? `Or tap ${what}.` : `Now tap ${what}.`;
}

function fillPanel() {
  const { complete, picked, inAnyOrder } = selection;
  const subject = reading ?? (inAnyOrder ? picked.at(-1) : picked[0]);
  const ways = complete.length > 1 ? complete : [];
  part("about").replaceChildren(...(subject ? aboutOf(subject) : []));
  part("next").textContent = nextWords();
  part("ways").replaceChildren(...ways.map(wayButton));
  part("go").textContent = chosen?.label ?? "";
  part("go").hidden = !chosen;
  setAction(part("go"), chosen?.id ?? "");
  preview(part("preview"), chosen?.id ?? "");

  const panel = document.getElementById("picker");
  panel.hidden = !subject;
  const needsHand = inAnyOrder || reading || ![...selection.next].every(isSpace);
  panel.toggleAttribute("data-needs-hand", Boolean(needsHand));
}

function show(next, move = chosen) {
  selection = next;
  const complete = reading ? [] : selection.complete;
  chosen = complete.find((each) => each.id === move?.id) ?? complete[0] ?? null;
  markTappables();
  fillPanel();
}

function tap(tappable) {
  const token = tappable.dataset.tap;
  const isPicked = tappable.getAttribute("aria-pressed") === "true";
  const wasReading = reading === token;
  const next = selection.with(token);
  touched = [...(isPicked ? [] : [tappable]), ...touched.filter((other) => other !== tappable)];
  reading = null;
  if (isPicked && selection.inAnyOrder) return show(selection.without(token));
  if (isPicked && !selection.next.has(token) && token === selection.picked[0]) {
    return show(selection.of([]));
  }
  if (next) return show(next, null);
  // A thumb that misses a lit space must not lose the move.
  if (isSpace(token) && selection.picked.length) return;
  reading = wasReading ? null : token;
  show(selection.of([]));
}

function back() {
  const last = find(reading ?? selection.picked[0]);
  reading = null;
  show(selection.back());
  if (!selection.picked.length) last?.focus({ preventScroll: true });
}

/** The hand makes way for the panel, and would take the focus with it. */
function keepFocus(tappable) {
  if (!tappable.getClientRects().length) part("words").focus({ preventScroll: true });
}

function update() {
  const holder = document.getElementById("moves");
  if (!holder) return;
  const moves = JSON.parse(holder.dataset.moves).map(([id, label, taps]) => ({ id, label, taps }));
  const offered = new Selection(moves, "anyOrder" in holder.dataset);
  const suggested = takeHint();
  const hint = moves.find((move) => move.id === suggested);
  if (suggested) {
    reading = null;
    return show(offered.of(hint?.taps ?? []), hint);
  }
  // Someone else's move leaves this player's choice alone, if that very choice is still open.
  const isOpen = offered.of(selection.picked).isPossible && sharesAMove(offered);
  // Nor does it close what they are reading, unless it is now their go.
  if (!find(reading) || (moves.length && !sharesAMove(offered))) reading = null;
  show(isOpen ? offered.of(selection.picked) : offered);
}

function sharesAMove(offered) {
  const ids = new Set(selection.moves.map((move) => move.id));
  return offered.moves.some((move) => ids.has(move.id));
}

document.addEventListener("click", ({ target }) => {
  const tappable = target.closest("[data-tap]");
  const way = target.closest("[data-way]")?.dataset.way;
  if (tappable) {
    tap(tappable);
    keepFocus(tappable);
  } else if (way) {
    show(selection, { id: way });
    part("ways").querySelector("[aria-pressed=true]").focus({ preventScroll: true });
  } else if (target.closest("#picker-back")) {
    back();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && part("back") && !document.querySelector("dialog[open]")) back();
  if (["Enter", " "].includes(event.key) && event.target.matches("g[data-tap]")) {
    event.preventDefault();
    tap(event.target);
  }
});

// A preview brings its own drawing for the board.
new MutationObserver((changes) => {
  if (!changes.some(({ target }) => target === part("preview"))) return;
  const drawing = part("preview").querySelector("[data-trace]")?.children ?? [];
  document.getElementById("trace").replaceChildren(...drawing);
}).observe(document.body, { subtree: true, childList: true });

onPush(update);
update();
