// A TV can't scroll, so each [data-fits] box shrinks its text, through --fit, until all of it shows.
// Each [data-measured] box is told its size, since an older TV has no container units.

const SMALLEST = 0.55;
const STEP = 0.05;

// The layout's own height, because scrollHeight also counts a card that is still popping in.
function overflows(box) {
  const bottoms = [...box.children].map((child) => child.offsetTop + child.offsetHeight);
  return Math.max(...bottoms) > box.clientHeight - parseFloat(getComputedStyle(box).paddingBottom) + 1;
}

function measure(box) {
  box.style.setProperty("--across", `${box.clientWidth / 100}px`);
  box.style.setProperty("--down", `${box.clientHeight / 100}px`);
}

export function fitAll() {
  document.querySelectorAll("[data-measured]").forEach(measure);
  for (const box of document.querySelectorAll("[data-fits]")) {
    for (let fit = 1; fit > SMALLEST - STEP / 2; fit -= STEP) {
      box.style.setProperty("--fit", fit.toFixed(2));
      if (!overflows(box)) break;
    }
  }
}

document.fonts.addEventListener("loadingdone", fitAll);
addEventListener("resize", fitAll);
