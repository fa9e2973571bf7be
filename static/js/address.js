// Keeps the seat's key in the address bar. A code scanner or another app's browser has cookies of
// its own, so the address is all that a player takes along to their real browser.

import { onPush } from "./pushes.js";

function update() {
  const key = document.querySelector("[data-address-key]")?.dataset.addressKey;
  const url = new URL(location.href);
  if (!key || key === url.searchParams.get("key")) return;
  url.searchParams.set("key", key);
  history.replaceState(null, "", url);
}

update();
onPush(update);
