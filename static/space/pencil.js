// A pencil is never stored, so the page says it again in case the server has restarted.

import { send } from "../js/connection.js";
import { onConnect, onPush } from "../js/pushes.js";

const ownPencil = () => document.querySelector("[data-pencil]")?.dataset.pencil;
let before;

onConnect(() => (before = ownPencil()));
onPush(() => {
  if (before && !ownPencil()) send({ do: "pencil_again", ...JSON.parse(before) });
  before = undefined;
});
