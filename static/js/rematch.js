// Follows a rematch that begins while this page is open. Whoever comes later just gets the link.
// A player goes at once. A TV first acts out the last move, and gives the room time with the ending.

const LINGER_MS = 10_000;

const page = document.documentElement;
const link = () => document.getElementById("rematch");
const isLingering = () => document.querySelector("[data-lingers]") !== null;

const watcher = new MutationObserver(update);
let timer = null;
let hasBeenSeen = false;

function timeTheEnding() {
  if ("telling" in page.dataset) {
    clearTimeout(timer);
    timer = null;
  } else {
    timer ??= setTimeout(() => {
      hasBeenSeen = true;
      update();
    }, LINGER_MS);
  }
}

function update() {
  if (isLingering() && !hasBeenSeen) return timeTheEnding();
  if (!link()) return;
  watcher.disconnect();
  location.assign(link().href);
}

if (!link()) {
  watcher.observe(page, { childList: true, subtree: true, attributeFilter: ["data-telling"] });
  update();
}
