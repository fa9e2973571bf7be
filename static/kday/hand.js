// The dice in hand: which are kept, what the wilds count as, and the buttons that follow from that.

import { StoredSet } from "../js/stored_set.js";
import { onPush } from "../js/pushes.js";
import { setAction, takeHint, preview } from "../js/sending.js";

const STUCK = "A locked die re-rolls only with a wild of its own. You have none spare.";
const FREED = "A wild goes with it, to unlock it.";
const RELOCKED = "Without that wild, a locked die has to stay.";

const byId = (id) => document.getElementById(id);
const hand = () => document.querySelector(".hand");
const uses = () => hand().dataset.uses.split(" ");
const slots = () => [...hand().querySelectorAll(".dice li")];

// What the player has done with the newest roll, so that a reload leaves it as it was.
const stored = new StoredSet("localStorage", "kaijus-dice");
const keyOf = (...words) => [location.pathname, roll, ...words].join(" ");

let roll = null;
let dice = [];
let wantsOdds = false;

const loose = (meaning) => dice.filter((die) => !die.isKept && die.meaning === meaning);

function readDice() {
  roll = hand().dataset.roll;
  dice = slots().map((slot) => ({
    pips: slot.dataset.pips,
    meaning: slot.dataset.meaning,
    isKept: slot.querySelector(".keep").getAttribute("aria-pressed") === "true",
    use: slot.querySelector(".use")?.dataset.face,
  }));
  if (!stored.has(keyOf())) return;
  dice.forEach((die, place) => {
    die.isKept = stored.has(keyOf(place, "kept"));
    die.use = uses().find((use) => stored.has(keyOf(place, use)));
  });
}

function store() {
  stored.clear();
  stored.add(keyOf());
  dice.forEach((die, place) => {
    if (die.isKept) stored.add(keyOf(place, "kept"));
    if (die.use) stored.add(keyOf(place, die.use));
  });
}

/** Keep a die or let it go. Return what the player should know about it. */
function toggle(die) {
  die.isKept = !die.isKept;
  if (loose("locked").length <= loose("wild").length) return "";
  const spare = die.meaning === "locked" && dice.find((d) => d.isKept && d.meaning === "wild");
  if (spare) {
    spare.isKept = false;
    return FREED;
  }
  (die.meaning === "locked" ? die : loose("locked")[0]).isKept = true;
  return die.meaning === "locked" ? STUCK : RELOCKED;
}

function applyHint() {
  const { rerolls } = hand().dataset;
  const pips = rerolls ? takeHint(rerolls) : null;
  if (pips) {
    for (const die of dice) die.isKept = true;
    for (const face of pips) dice.findLast((die) => die.isKept && die.pips === face).isKept = false;
  }
  const stop = JSON.parse(hand().dataset.stops).find(([, id]) => takeHint(id) === "");
  if (stop) {
    const wilds = stop[0].split("-");
    for (const die of dice) Object.assign(die, { isKept: true, use: die.use && wilds.shift() });
  }
}

function showStop() {
  const wilds = uses().flatMap((use) => dice.filter((die) => die.use === use).map(() => use));
  const [, id, label] = JSON.parse(hand().dataset.stops).find(([v]) => v === wilds.join("-"));
  setAction(byId("settle"), id);
  if (byId("result").textContent !== label) byId("result").textContent = label;
}

function showReroll() {
  const pips = dice.filter((die) => !die.isKept).map((die) => die.pips).sort();
  const action = pips.length ? hand().dataset.rerolls + pips.join("") : "";
  setAction(byId("reroll"), action);
  byId("reroll").disabled = !action;
  const handful = `${pips.length}\u00a0${pips.length === 1 ? "die" : "dice"}`;
  byId("reroll").textContent = action ? `Re-roll ${handful}` : "All kept";
  byId("show-odds").setAttribute("aria-expanded", wantsOdds);
  preview(byId("odds"), wantsOdds ? action : "");
}

function show() {
  slots().forEach((slot, place) => {
    slot.querySelector(".keep").setAttribute("aria-pressed", dice[place].isKept);
    if (dice[place].use) slot.querySelector(".use").dataset.face = dice[place].use;
  });
  store();
  showStop();
  byId("odds").hidden = !wantsOdds || !byId("reroll");
  if (byId("reroll")) showReroll();
}

function update() {
  if (!hand()) {
    roll = null;
    wantsOdds = false;
    if (byId("odds")) byId("odds").hidden = true;
    return;
  }
  if (hand().dataset.roll !== roll) {
    readDice();
    byId("why").textContent = "";
  }
  applyHint();
  show();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".hand [data-rapid]");
  if (!button) return;
  const die = dice[slots().indexOf(button.closest("li"))];
  let why = "";
  if (!die) wantsOdds = !wantsOdds;
  else if (button.matches(".keep")) why = toggle(die);
  else die.use = uses()[(uses().indexOf(die.use) + 1) % uses().length];
  byId("why").textContent = why;
  show();
});

onPush(update);
update();
