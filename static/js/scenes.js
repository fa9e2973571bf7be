// Starts each new kind of screen (lobby, game, ending) from its top. Other pushes keep the scroll.

import { onPush } from "./pushes.js";

const currentScene = () => document.querySelector("#screen > :first-child").id;
let scene = currentScene();

onPush(() => {
  if (scene !== currentScene()) scrollTo(0, 0);
  scene = currentScene();
});
