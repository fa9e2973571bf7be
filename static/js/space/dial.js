// Turns each hexagon the way it really went. CSS alone would unwind it from 5 back to 0.

const SIDES = 6;
const UNSTABLE_FROM = 12;

function stepsTaken(before, after, justStunned) {
  const steps = after - before;
  // A meltdown wraps the damage round. Its stun, or a fall too big for healing, gives it away.
  const meltedDown = steps < 0 && after >= UNSTABLE_FROM && (justStunned || steps < -SIDES / 2);
  return meltedDown ? steps + SIDES : steps;
}

new MutationObserver((changes) => {
  for (const { target: dial, attributeName, oldValue } of changes) {
    if (attributeName !== "data-damage") continue;
    const before = Number(oldValue);
    const justStunned = changes.some(
      (change) =>
        change.target === dial &&
        change.attributeName === "data-stunned" &&
        change.oldValue === null,
    );
    const turns = Number(dial.style.getPropertyValue("--turns") || before % SIDES);
    const steps = stepsTaken(before, Number(dial.dataset.damage), justStunned);
    dial.style.setProperty("--turns", turns + steps);
  }
}).observe(document.body, {
  subtree: true,
  attributeFilter: ["data-damage", "data-stunned"],
  attributeOldValue: true,
});
