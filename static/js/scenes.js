// Starts each new kind of screen (lobby, game, ending) from its top. Other pushes keep the scroll.

const currentScene = () => document.querySelector("#screen > :first-child").id;
let scene = currentScene();

document.addEventListener("htmx:ws:after:message:incoming", () => {
  if (scene !== currentScene()) scrollTo(0, 0);
  scene = currentScene();
});
