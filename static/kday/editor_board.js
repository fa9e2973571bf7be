// Moves the space that is being edited to where the map is tapped, or a drag ends.

const board = document.getElementById("board");
const within = (share) => Math.min(Math.max(Math.round(share), 6), 94);
let isDragging = false;

// The margins are those of map.html.
function follow({ clientX, clientY }) {
  const { left, top, width, height } = board.querySelector(".layer").getBoundingClientRect();
  const x = within((((clientX - left) / width) * 100 - 2) / 0.96);
  const y = within((((clientY - top) / height) * 100 - 3) / 0.94);
  const ring = board.querySelector(".marked");
  ring?.setAttribute("x", `${2 + x * 0.96}%`);
  ring?.setAttribute("y", `${3 + y * 0.94}%`);
  return { x, y };
}

board.addEventListener("pointerdown", (event) => {
  isDragging = event.button === 0 && Boolean(event.target.closest("[data-movable]"));
  if (!isDragging) return;
  board.setPointerCapture(event.pointerId); // The map itself may be drawn anew meanwhile.
  follow(event);
});
board.addEventListener("pointermove", (event) => isDragging && follow(event));
board.addEventListener("pointerup", (event) => {
  if (isDragging) board.dispatchEvent(new CustomEvent("card:change", { detail: follow(event) }));
});
board.addEventListener("lostpointercapture", ({ target }) => target === board && (isDragging = false));
