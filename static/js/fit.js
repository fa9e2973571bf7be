// Nothing on a TV or a phone's board scrolls, so each [data-fits] box shrinks what it holds, through
// --fit, until all of it shows. Each [data-measured] box is told its size, since an older TV has no
// container units.

import { onPush } from "./pushes.js";

const SMALLEST = 0.32;
const STEP = 0.04;

let fitted = new WeakMap();

// The layout's own sizes, because scrollHeight also counts a card that is still popping in.
function overflows(box) {
  const { paddingBottom, paddingRight } = getComputedStyle(box);
  return [...box.children].some(
    (child) =>
      child.offsetTop + child.offsetHeight > box.clientHeight - parseFloat(paddingBottom) + 1 ||
      child.offsetLeft + child.offsetWidth > box.clientWidth - parseFloat(paddingRight) + 1 ||
      child.scrollWidth > child.clientWidth + 1,
  );
}

function fit(box) {
  const state = `${box.clientWidth} ${box.clientHeight} ${box.innerHTML}`;
  if (fitted.get(box) === state) return;
  fitted.set(box, state);
  resizes.observe(box);
  for (let fit = 1; fit > SMALLEST - STEP / 2; fit -= STEP) {
    box.style.setProperty("--fit", fit.toFixed(2));
    if (!overflows(box)) break;
  }
}

// A fit may resize its box again, which a browser reports as an error if it is done at once.
const resizes = new ResizeObserver((entries) => requestAnimationFrame(() => entries.forEach(({ target }) => fit(target))));

function measure(box) {
  box.style.setProperty("--across", `${box.clientWidth / 100}px`);
  box.style.setProperty("--down", `${box.clientHeight / 100}px`);
}

export function fitAll() {
  document.querySelectorAll("[data-measured]").forEach(measure);
  document.querySelectorAll("[data-fits]").forEach(fit);
}

fitAll();
onPush(fitAll);
document.fonts.addEventListener("loadingdone", () => {
  fitted = new WeakMap();
  fitAll();
});
addEventListener("resize", fitAll);
// A push can bring a stylesheet.
document.addEventListener("load", fitAll, true);
