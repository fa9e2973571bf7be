// Turns the server's pushes into HTML for htmx to morph into place. A push is a JSON object by
// fragment id. Each value lists the new lines, as text or by their numbers among the old ones.

const PLACEHOLDER = /<!--fragment:([\w-]+)-->/g;

// A new socket begins by sending every fragment whole.
const held = new WeakMap();

function patched(old, pieces) {
  const lines = old?.split("\n");
  return pieces.map((piece) => (typeof piece === "string" ? piece : lines[piece])).join("\n");
}

function swaps(fragments, changed) {
  const inner = new Set();
  const filled = (id) =>
    fragments.get(id).replace(PLACEHOLDER, (_, placed) => (inner.add(placed), filled(placed)));
  return changed
    .map((id) => [id, filled(id)])
    .filter(([id]) => !inner.has(id))
    .map(([id, html]) => `<hx-partial hx-target="#${id}" hx-swap="outerMorph">${html}</hx-partial>`);
}

document.addEventListener("htmx:ws:before:message:incoming", ({ detail: { connection, message } }) => {
  if (!message.data.startsWith('{"')) return; // A reply in plain HTML, or a heartbeat.
  if (!held.has(connection)) held.set(connection, new Map());
  const fragments = held.get(connection);
  const push = JSON.parse(message.data);
  for (const [id, pieces] of Object.entries(push)) fragments.set(id, patched(fragments.get(id), pieces));
  message.data = swaps(fragments, Object.keys(push)).join("");
});
