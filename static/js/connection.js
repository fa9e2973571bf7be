// Keeps <html data-link> true to the socket: "up" or "down". CSS and taps.js read it.

import { version } from "./pushes.js";

// The server sends a heartbeat every ten seconds, so this much silence means a dead connection.
const SILENCE_MS = 22_000;
const TRY_AGAIN_LATER = 1013;
const LONGEST_BACKOFF = 10;

const live = document.getElementById("live");
let watchdog;
let newest = version();
// A reload that changed nothing would be refused again, for ever and at full speed.
let reloadMayHelp = performance.getEntriesByType("navigation")[0]?.type !== "reload";

function setState(state) {
  document.documentElement.dataset.link = state;
  // Said through the alert's text, because a screen reader doesn't notice it being unhidden.
  const alert = document.getElementById("offline");
  alert.textContent = state === "down" ? alert.dataset.text : "";
}

function resetWatchdog() {
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnect, SILENCE_MS);
}

// A connection that drops silently never fires "close". Reprocessing opens a new socket at once.
function reconnect() {
  if (!document.hidden) {
    setState("down");
    htmx.process(live, true);
  }
  resetWatchdog();
}

live.addEventListener("htmx:ws:after:message:incoming", () => {
  // Only a restored backup goes back in time, and the page's scripts still hold later state.
  const isReconnected = document.documentElement.dataset.link === "down";
  if (isReconnected && version() < newest) return location.reload();
  newest = version();
  setState("up");
  reloadMayHelp = true;
  resetWatchdog();
});

live.addEventListener("htmx:ws:close", ({ detail }) => {
  // Codes from 4000 mean that this page no longer fits the table; a fresh one will say why.
  if (detail.code >= 4000 && reloadMayHelp) return location.reload();
  setState("down");
  if (detail.code >= 4000) setTimeout(() => location.reload(), SILENCE_MS);
  // A busy server opens the socket to say so, after which htmx would start its backoff afresh.
  if (detail.code === TRY_AGAIN_LATER) detail.connection.attempt = LONGEST_BACKOFF;
});

addEventListener("offline", () => setState("down"));
addEventListener("online", reconnect);
resetWatchdog();
