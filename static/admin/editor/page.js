// The card editor. The JSON in the text area is the work: the form writes to it, and it is what
// gets kept, previewed and saved.

import { element } from "../../js/element.js";
import { KeptWork } from "../kept.js";
import { controlIn, partAt, showFaults } from "./faults.js";
import { CardForm } from "./form.js";
import { freeId, isObject, Schema, slug } from "./schema.js";
import { askToLogIn, post } from "./server.js";

const PAUSE_MS = 200;

const byId = (id) => document.getElementById(id);
const form = byId("editor");
const { card: json, stamp, was, like, place } = form.elements;
const isReadOnly = "readOnly" in form.dataset;
const start = JSON.parse(byId("start").value);
const schema = new Schema(start.schema, start.cards);
const builder = new CardForm(schema, start.pictures, typed, rebuilt);

let card = start.fields ?? schema.fresh(schema.root);
const idShape = schema.root.properties.id;
let idFollowsName = Boolean(start.freeId) && !idShape.enum && !idShape.const;
if (idFollowsName) card.id = start.freeId;
if (like.value && card.name) card.name = `${[...card.name].slice(0, 33).join("")} (copy)`;
const original = asText(card);
const undoStack = [];
let lastTyped = null;
let previewTimer;
let newestRequest = 0;

// Work is kept under the page's address. "Saved" is no part of that, and each new card has its own.
const address = new URL(location);
address.searchParams.delete("saved");
if (address.pathname === form.dataset.save && !address.searchParams.has("work")) {
  address.searchParams.set("work", Math.random().toString(36).slice(2));
}
history.replaceState(null, "", address);
const kept = new KeptWork();

function asText(value) {
  return JSON.stringify(value, null, 2);
}

const inForm = () => !byId("fields").hidden;
const isChanged = () => json.value !== original || (was.value && place?.value);

function typed(path) {
  if (path === "id") idFollowsName = false;
  if (path === "name" && idFollowsName) {
    card.id = freeId(slug(card.name) || start.freeId, start.takenIds);
    controlIn(partAt(form, "id")).value = card.id;
  }
  write(path !== lastTyped);
  lastTyped = path;
}

function rebuilt(path) {
  write(true);
  showForm();
  controlIn(partAt(form, path))?.focus();
}

// Typing in one field is one thing to undo.
function write(isNewStep) {
  if (isNewStep) undoStack.push(json.value);
  lastTyped = null;
  json.value = asText(card);
  changed();
}

function changed() {
  if (!isReadOnly) {
    const work = { name: (!was.value && card?.name) || form.dataset.name, text: json.value, stamp: stamp.value };
    if (isChanged()) kept.keep({ ...work, place: place?.value, idFollowsName });
    else kept.forget();
    form.querySelector("[data-do=undo]").disabled = !undoStack.length;
    for (const tryout of byId("tryouts")?.elements ?? []) tryout.disabled = isChanged();
  }
  newestRequest++;
  clearTimeout(previewTimer);
  previewTimer = setTimeout(preview, PAUSE_MS);
}

async function preview() {
  clearTimeout(previewTimer);
  const request = ++newestRequest;
  const answer = await post(form.dataset.preview, form);
  if (request !== newestRequest) return;
  if (answer.preview) byId("preview").innerHTML = answer.preview;
  byId("preview").classList.toggle("stale", !answer.preview && !answer.refusal);
  report(answer);
  if (answer.isLoggedOut) showProblem(answer.refusal, loginButton(preview));
}

function report({ faults = [], refusal }) {
  showFaults(form, faults, inForm());
  if (isReadOnly) return;
  const state = byId("state");
  if (faults.length) state.textContent = `${faults.length} to put right first.`;
  else if (isChanged() || !was.value) state.textContent = byId("tryouts") ? "Save it to play it." : "Not saved yet.";
  else if (!state.textContent.startsWith("Saved")) state.textContent = "";
  if (refusal) showProblem(refusal);
  else if (!byId("trouble").querySelector("[data-do]")) byId("trouble").replaceChildren();
}

function showProblem(reason, ...more) {
  byId("trouble")?.replaceChildren(element("p", { className: "problem" }, reason), ...more);
}

function loginButton(then) {
  const onclick = () => askToLogIn(then);
  return element("button", { type: "button", className: "button", onclick }, "Log in again");
}

async function save() {
  clearTimeout(previewTimer);
  newestRequest++;
  form.inert = byId("save").disabled = true; // What was typed meanwhile would be left behind.
  const answer = await post(form.dataset.save, form);
  if (answer.saved) {
    kept.forget();
    location.replace(`${answer.saved}?saved`);
    return;
  }
  form.inert = byId("save").disabled = false;
  byId("trouble").replaceChildren();
  report(answer);
  if (answer.conflict) byId("trouble").innerHTML = answer.conflict;
  if (answer.isLoggedOut) askToLogIn(save);
  if (answer.faults) controlIn(partAt(form, answer.faults[0].field))?.focus();
  else byId("trouble").scrollIntoView({ block: "nearest" });
}

function showForm() {
  const fields = element("fieldset", { disabled: isReadOnly }, builder.build(card));
  byId("fields").replaceChildren(fields);
  for (const picture of fields.querySelectorAll(".picture:has(:checked)")) {
    picture.parentElement.scrollTop = picture.offsetTop - picture.offsetHeight;
  }
}

// The form can show only an object, so anything else stays on show as JSON.
function showView(wanted) {
  try {
    card = JSON.parse(json.value);
  } catch {
    card = null;
  }
  const view = isObject(card) ? wanted : "json";
  if (view === "form") showForm();
  byId("fields").hidden = view !== "form";
  byId("json").hidden = view !== "json";
  for (const tab of form.querySelectorAll("[data-view]")) {
    tab.setAttribute("aria-pressed", tab.dataset.view === view);
  }
  changed();
}

const COMMANDS = {
  undo() {
    json.value = undoStack.pop();
    lastTyped = null;
    showView(inForm() ? "form" : "json");
  },
  discard() {
    kept.forget();
    location.reload();
  },
  overwrite(button) {
    stamp.value = button.dataset.stamp;
    save();
  },
  reload: () => location.reload(),
  remove: () => byId("remove").toggleAttribute("hidden"),
};

document.addEventListener("click", ({ target }) => {
  if (target.dataset.view) showView(target.dataset.view);
  COMMANDS[target.dataset.do]?.(target);
});
json.addEventListener("beforeinput", () => {
  if (lastTyped !== json) undoStack.push(json.value);
  lastTyped = json;
  idFollowsName = false;
});
json.addEventListener("input", changed);
place?.addEventListener("change", changed);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const replaced = place?.selectedOptions[0].dataset.ousts;
  const question = `“${replaced}” will leave the draft to make room. Save all the same?`;
  if (!isReadOnly && (!replaced || confirm(question))) save();
});
addEventListener("beforeunload", (event) => kept.secure() || event.preventDefault());

const work = kept.read();
json.value = work?.text ?? original;
if (work) {
  // The old stamp comes back too, so that a change made since then is still a conflict.
  if (was.value) stamp.value = work.stamp;
  if (place) place.value = work.place;
  if (place && place.selectedIndex < 0) place.selectedIndex = 0;
  idFollowsName = work.idFollowsName;
  byId("restored").hidden = false;
}
showView("form");
preview();
