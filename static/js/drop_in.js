// Tells a guest in mid-game where they are, and when their request for a bot's seat has failed.

import { tell } from "./me.js";
import { onPush, onSend } from "./pushes.js";
import { StoredSet } from "./stored_set.js";

const welcomed = new StoredSet("sessionStorage", "welcomed");
let wasAsking = false;
let hasWithdrawn = false;

onSend((command) => {
  if (command.do === "ask_for_bot_seat") hasWithdrawn = command.player === null;
});

onPush(() => {
  const play = document.getElementById("open-play");
  const isAsking = play?.hasAttribute("data-asking");
  const night = document.getElementById("myself")?.dataset.night;
  if (play && wasAsking && !isAsking && !hasWithdrawn) {
    document.getElementById("play").close();
    tell("You didn't get that seat. There's always the next game!");
  } else if (play && !welcomed.has(night)) {
    welcomed.add(night);
    tell("You're in the audience! Cheer below, or tap Play for a seat.");
  }
  wasAsking = isAsking;
});
