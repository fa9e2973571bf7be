"""What to tap next on a K-Day phone."""

# A reckless player: it re-rolls once, attacks whatever it can, and heads for the nearest city.
NEXT_TAPS = """() => {
  const find = (selector) => document.querySelector(selector);
  if (find("#ending")) return [];
  if (find("#reroll:enabled") && find("#standing").textContent.includes("2 re-rolls")) {
    return find("[data-meaning=heavy] [aria-pressed=false]") && find("[data-meaning=miss]")
      ? ["[data-meaning=heavy] [aria-pressed=false]", "#reroll"]
      : ["#reroll"];
  }
  const final = ["#claim", "#give_in"].find(find);
  if (final) return [final, "#card-go"];
  const plain = ["#settle", ".choosing button", ".attack", "#engage", "#fight", "#lose_day"]
    .find(find);
  if (plain) return [plain];
  const [nearest] = [...document.querySelectorAll("[data-cost]")]
    .filter((spot) => spot.textContent.includes("points"))
    .sort((a, b) => a.dataset.cost - b.dataset.cost);
  if (nearest) {
    const tip = find("#tip")?.offsetHeight ? ["#tip button"] : []; // It may cover the map's foot.
    return [...tip, `#${nearest.id}`, "#card-go"];
  }
  const last = find("#pass") ?? find("#retreat");
  return last.dataset.checks ? [`#${last.id}`, "#card-go"] : [`#${last.id}`];
}"""
