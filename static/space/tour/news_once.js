// A TV shows a game's news once, and not again after a reload.

import { onPush } from "../../js/pushes.js";
import { StoredSet } from "../../js/stored_set.js";

const shown = new StoredSet("sessionStorage", "tour-news");
let current;

function update() {
  const game = document.getElementById("tour-news")?.dataset.game;
  if (game === current) return;
  current = game;
  // The mark is on the root, where no push removes it.
  document.documentElement.toggleAttribute("data-old-news", shown.has(game));
  if (game) shown.add(game);
}

update();
onPush(update);
