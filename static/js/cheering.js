// A guest's dock: each emoji floats at once, and quick taps go to the server together.

import { float } from "./cheers.js";
import { send } from "./connection.js";
import { onPush } from "./pushes.js";

const POOL_MS = 900;
const ADMIRING_MS = 600;

/** How often each emoji has been tapped since it was last sent, the longest waiting first. */
const pool = new Map();
let timer = null;

function sendOldest() {
  const [oldest] = pool;
  timer = oldest ? setTimeout(sendOldest, POOL_MS) : null;
  if (!oldest) return;
  const [emoji, times] = oldest;
  pool.delete(emoji);
  send({ do: "cheer", emoji, times });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-cheer]");
  if (!button) return;
  const emoji = Number(button.dataset.cheer);
  const { left, width } = button.getBoundingClientRect();
  float(button.textContent, `${left + width / 2}px`);
  pool.set(emoji, Math.min((pool.get(emoji) ?? 0) + 1, Number(button.parentElement.dataset.most)));
  if (timer === null) sendOldest();
});

// Dares stand in a row, which moves on to the next one that has no stars yet.
const firstOpenPoll = () => document.querySelector(".poll[data-open]");
let offered;

onPush(() => {
  if (offered === firstOpenPoll()) return;
  offered = firstOpenPoll();
  setTimeout(() => offered?.parentElement?.scrollTo({ left: offered.offsetLeft }), ADMIRING_MS);
});
