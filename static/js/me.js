// Follows who this phone is in the room: remembers a new name, and tells a new host.

import { element } from "./element.js";
import { remember } from "./own_name.js";
import { onPush } from "./pushes.js";
import { StoredSet } from "./stored_set.js";

const myself = () => document.getElementById("myself")?.dataset;
// By night, since the role can also come with the next table, which is another page.
const notHosting = new StoredSet("sessionStorage", "not-hosting");
let name = myself()?.name;

export function tell(news) {
  document.getElementById("refusal").replaceChildren(element("p", { className: "toast news" }, news));
}

function update() {
  const me = myself();
  if (!me) return;
  if (name && name !== me.name) remember(me.name);
  name = me.name;
  if (!("hosts" in me)) {
    if (!notHosting.has(me.night)) notHosting.add(me.night);
  } else if (notHosting.has(me.night)) {
    notHosting.clear();
    tell("You are the host now!");
  }
}

onPush(update);
document.addEventListener("sheet:opened", ({ target }) => {
  if (target.id === "proposal") import("./proposal.js").then(({ restore }) => restore(target.querySelector("form")));
  if (target.id !== "rename") return;
  const field = target.querySelector("input");
  field.value = name;
  field.focus();
  field.select();
});
