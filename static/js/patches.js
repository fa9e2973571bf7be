// Puts the server's messages on the page. app/screens/page.py describes the two kinds.

import { morph } from "./morph.js";

const PLACEHOLDER = /<!--fragment:([\w-]+)-->/g;

// A new connection begins by sending every fragment whole.
const fragments = new Map();
let isReloading = false;

function patched(old, pieces) {
  const lines = old?.split("\n");
  return pieces.map((piece) => (typeof piece === "string" ? piece : lines[piece])).join("\n");
}

/** The page's styles and scripts are those of one game on one device. */
function needsAnotherShell() {
  const shell = /data-shell="([^"]+)"/.exec(fragments.get("screen"));
  return shell !== null && shell[1] !== document.getElementById("live").dataset.shell;
}

function applyPush(push) {
  if (isReloading) return;
  for (const [id, pieces] of Object.entries(push)) fragments.set(id, patched(fragments.get(id), pieces));
  // The old screen stays on show until the new page is ready.
  isReloading = needsAnotherShell();
  if (isReloading) return location.reload();
  const inner = new Set();
  const filled = (id) =>
    fragments.get(id).replace(PLACEHOLDER, (_, placed) => (inner.add(placed), filled(placed)));
  for (const [id, html] of Object.keys(push).map((id) => [id, filled(id)])) {
    if (!inner.has(id)) morph(document.getElementById(id), html);
  }
}

function applyReply([selector, html]) {
  for (const place of document.querySelectorAll(selector)) {
    // Buttons must not be replaced under a finger for nothing, but the same refusal must show twice.
    if (place.matches("[data-polls], [data-stamp]")) morph(place, html, "innerHTML");
    else place.innerHTML = html;
  }
}

export const apply = (message) => (Array.isArray(message) ? applyReply(message) : applyPush(message));
