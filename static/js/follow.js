// Goes on to the night's next table, once the screen has a #rematch link to it. Whoever wants
// a seat goes at once. A TV or any other guest first sees the last move out, and then the ending.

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
  location.replace(link().href); // The old address leads on too, which would trap the Back button.
}

watcher.observe(page, { childList: true, subtree: true, attributeFilter: ["data-telling", "id"] });
update();
