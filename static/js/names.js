// CSS cuts a long name at its end, which may be all that tells it from another at the table. Such a
// name is cut in the middle instead. The page keeps its whole text, and CSS draws data-short over it.

const canvas = document.createElement("canvas").getContext("2d");
const lettersOf = (name) => [...new Intl.Segmenter().segment(name)].map((each) => each.segment);

/** The place of the letter that first tells a name from another. */
function firstDifference(letters, other) {
  const place = letters.findIndex((letter, at) => letter !== other[at]);
  if (place < 0) return letters.length - 1;
  return letters[place] === " " ? place + 1 : place;
}

/** Letters matter less the further they are from a difference, in its word, or from the beginning. */
function leastNeededFirst(letters, differences) {
  const distance = (at, from) => {
    const between = letters.slice(Math.min(at, from), Math.max(at, from) + 1);
    if (!between.includes(" ")) return Math.abs(at - from);
    return at > from ? at - from : Infinity;
  };
  const need = (at) => Math.min(at, ...differences.map((from) => distance(at, from)));
  return [...letters.keys()].filter((at) => need(at) > 0).sort((a, b) => need(b) - need(a) || b - a);
}

function shortened(letters, differences, fits) {
  const kept = [...letters];
  const text = () => kept.join("").replace(/[ …]*…[ …]*/g, "…");
  for (const at of leastNeededFirst(letters, differences)) {
    kept[at] = "…";
    if (fits(text())) return text();
  }
  // With room for next to nothing, the differences come before the initial.
  return `…${differences.map((at) => letters[at]).join("")}`;
}

function measurer(place) {
  const { fontStyle, fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(place);
  const room = place.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  canvas.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  return (text) => canvas.measureText(text).width <= room;
}

/** The last difference is enough, except from a name whose own last difference is the same letter. */
function differencesOf(letters, others) {
  const besides = (name) => [letters, ...others].filter((other) => other !== name);
  const last = (name) => Math.max(...besides(name).map((other) => firstDifference(name, other)));
  const twins = others.filter((other) => other[last(other)] === letters[last(letters)]);
  return [...new Set([...twins.map((twin) => firstDifference(letters, twin)), last(letters)])].sort((a, b) => a - b);
}

function shortForm(place, names) {
  const name = place.textContent;
  const alike = names.filter((other) => other !== name && other[0] === name[0]);
  // Inline text is never cut. It has no clientWidth, but Firefox gives it a scrollWidth.
  if (!alike.length || !place.clientWidth || place.scrollWidth <= place.clientWidth) return null;
  const letters = lettersOf(name);
  const differences = differencesOf(letters, alike.map(lettersOf));
  const fits = measurer(place);
  const isEndCutEnough = fits(`${letters.slice(0, Math.max(...differences) + 1).join("")}…`);
  return isEndCutEnough ? null : shortened(letters, differences, fits);
}

let frame;

function shortenAll() {
  const places = [...document.querySelectorAll("bdi")];
  const names = [...new Set(places.map((place) => place.textContent))];
  const forms = places.map((place) => shortForm(place, names));
  places.forEach((place, at) => (forms[at] ? (place.dataset.short = forms[at]) : delete place.dataset.short));
}

function beforeNextPaint() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(shortenAll);
}

new MutationObserver(beforeNextPaint).observe(document.documentElement, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["open", "hidden", "data-version", "data-telling"],
});
document.fonts.addEventListener("loadingdone", beforeNextPaint);
addEventListener("resize", beforeNextPaint);
beforeNextPaint();
