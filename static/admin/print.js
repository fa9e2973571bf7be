// Shrinks each piece's text until it fits, names those that still don't, and prints.

// The last is about 5 points, the smallest that a home printer leaves readable.
const SIZES = [0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55];

const button = document.getElementById("print");

const overflows = (piece) =>
  piece.scrollHeight > piece.clientHeight || piece.scrollWidth > piece.clientWidth;

// All are measured and then all are changed, which lays the page out once for each size.
function shrink(pieces) {
  let left = pieces.filter(overflows);
  for (const size of SIZES) {
    for (const piece of left) piece.style.setProperty("--fit", size);
    left = left.filter(overflows);
  }
  return left;
}

function report(overfull) {
  const warning = document.getElementById("overfull");
  for (const piece of overfull) {
    piece.toggleAttribute("data-overfull", true);
    const item = Object.assign(document.createElement("li"), { textContent: piece.dataset.name });
    warning.querySelector("ul").append(item);
  }
  warning.hidden = overfull.length === 0;
}

if (button) {
  const outdated = document.getElementById("outdated");
  button.addEventListener("click", () => print());
  document.getElementById("choices").addEventListener("change", () => {
    button.disabled = true;
    outdated.hidden = false;
  });

  // Text takes other room in a stand-in font.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  report(shrink([...document.querySelectorAll(".print-piece")]));
  button.disabled = !outdated.hidden;
}
