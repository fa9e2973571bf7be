// A TV can't scroll, so each [data-fits] box shrinks its text, through --fit, until all of it shows.

const SMALLEST = 0.55;
const STEP = 0.05;

// The layout's own height, because scrollHeight also counts a card that is still popping in.
function overflows(box) {
  const bottoms = [...box.children].map((child) => child.offsetTop + child.offsetHeight);
  return Math.max(...bottoms) > box.clientHeight - parseFloat(getComputedStyle(box).paddingBottom) + 1;
}

export function fitAll() {
  for (const box of document.querySelectorAll("[data-fits]")) {
    for (let fit = 1; fit > SMALLEST - STEP / 2; fit -= STEP) {
      box.style.setProperty("--fit", fit.toFixed(2));
      if (!overflows(box)) break;
    }
  }
}

document.fonts.addEventListener("loadingdone", fitAll);
addEventListener("resize", fitAll);
