// Keeps the page connected: by a socket if one works, and otherwise by plain HTTP.
// <html data-link> is "up", "down" or "connecting".

import { apply } from "./patches.js";
import { isConnected, version } from "./pushes.js";
import { NO_ANSWER, openSocket, openStream } from "./transports.js";

// The server sends a heartbeat every ten seconds, so this much silence means a dead connection.
const SILENCE_MS = 22_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 3000;
/** Sockets are given up when so many in a row break before they are this old. */
const MOST_BREAKS = 2;
const STEADY_MS = 60_000;
const RESTARTING = 1012;
const TRY_AGAIN_LATER = 1013;

const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

let transport = null;
let timer;
let retryMs = FIRST_RETRY_MS;
let breaks = 0;
let newest = version();
// A reload that changed nothing would be refused again, for ever and at full speed.
let reloadMayHelp = performance.getEntriesByType("navigation")[0]?.type !== "reload";

function setState(state) {
  document.documentElement.dataset.link = state;
  // Said through the alert's text, because a screen reader doesn't notice it being unhidden.
  const alert = document.getElementById("offline");
  alert.textContent = state === "down" ? alert.dataset.text : "";
}

function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

function connect() {
  const open = breaks < MOST_BREAKS ? openSocket : openStream;
  const url = new URL(document.getElementById("live").dataset.socket, location.href);
  if (document.hidden) url.searchParams.set("hidden", true);
  let openedAt = null;

  async function receive(text) {
    after(SILENCE_MS, () => end(NO_ANSWER));
    if (openedAt === null) emit("link:opened");
    openedAt ??= Date.now();
    await show(text);
  }

  function end(code) {
    transport.close();
    if (code >= 4000) return startAfresh();
    const isBroken = ![RESTARTING, TRY_AGAIN_LATER].includes(code);
    if (open === openSocket && isBroken && openedAt === null) {
      breaks = MOST_BREAKS;
      return connect();
    }
    // If plain HTTP fails too, it is the server that is away, and a socket gets the next try.
    if (openedAt === null) breaks = 0;
    else if (open === openSocket) breaks = isBroken && Date.now() - openedAt < STEADY_MS ? breaks + 1 : 0;
    retry(code === TRY_AGAIN_LATER ? LONGEST_RETRY_MS : retryMs);
  }

  transport?.close();
  after(SILENCE_MS, () => end(NO_ANSWER));
  try {
    transport = open(url, receive, end, show);
  } catch {
    transport = openStream(url, receive, end, show); // The browser forbids the socket outright.
  }
}

async function show(text) {
  emit("push:coming");
  apply(JSON.parse(text));
  await null; // Whatever observes the page must see a connection's first push as old news.
  // Only a restored backup goes back in time, and the page's scripts still hold later state.
  if (version() < newest) return location.reload();
  newest = version();
  retryMs = FIRST_RETRY_MS;
  reloadMayHelp = true;
  setState("up");
  emit("push:shown");
}

function retry(ms) {
  setState("down");
  retryMs = Math.min(2 * ms, LONGEST_RETRY_MS);
  after(ms * (0.7 + 0.6 * Math.random()), connect); // Spread out, since all screens retry together.
}

// This page no longer fits the table. A fresh one will say why.
function startAfresh() {
  if (!reloadMayHelp) setState("down");
  after(reloadMayHelp ? 0 : SILENCE_MS, () => location.reload());
}

function reconnect() {
  if (isConnected()) setState("connecting");
  connect();
}

/** Nothing is queued, and the server takes one move per version seen: a tap counts once, and now. */
export function send(command) {
  if (!isConnected()) return;
  emit("command:sent", command);
  transport.send({ ...command, seen: version() });
}

// Every module is listening by then.
document.addEventListener("DOMContentLoaded", reconnect);
// A hidden page still hears of its move, but its player is away. A waking one may have lost its line.
document.addEventListener("visibilitychange", reconnect);
addEventListener("online", reconnect);
addEventListener("offline", () => {
  // The server may be on this very machine.
  setState("down");
  connect();
});
