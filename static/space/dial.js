// Turns each hexagon the way it really went. CSS alone would unwind it from 5 back to 0.

const SIDES = 6;

new MutationObserver((changes) => {
  for (const { target: dial, oldValue } of changes) {
    const before = Number(oldValue);
    const turns = Number(dial.style.getPropertyValue("--turns") || before % SIDES);
    dial.style.setProperty("--turns", turns + Number(dial.dataset.steps) - before);
  }
}).observe(document.body, {
  subtree: true,
  attributeFilter: ["data-steps"],
  attributeOldValue: true,
});
