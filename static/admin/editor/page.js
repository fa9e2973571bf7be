// The page around the editor: it keeps the work, has it previewed, and saves it.

import { element } from "../../js/element.js";
import { KeptWork } from "../kept.js";
import { Editor } from "./editor.js";
import { controlIn, partAt, showFaults } from "./parts.js";
import { equal, fresh, shapeOf, slug } from "./schema.js";
import { askToLogIn, post } from "./server.js";

const PAUSE_MS = 200;

const byId = (id) => document.getElementById(id);
const form = byId("editor");
const desk = form.parentElement;
const { card: sent, stamp, was, like } = form.elements;
const isReadOnly = "readOnly" in form.dataset;
const isNew = !was.value;
const start = JSON.parse(byId("start").value);
const shape = shapeOf(start.schema, start.cards);

const opened = start.fields ?? withIdea(fresh(shape), start.idea);
if (like.value && opened.name) opened.name = `${[...opened.name].slice(0, 33).join("")} (copy)`;
const drawn = {};
let faults = [];
let hasTriedToSave = false;
let previewTimer;
let newestRequest = 0;

// Work is kept under the page's address. "Saved" is no part of that, and each new card has its own.
const address = new URL(location);
address.searchParams.delete("saved");
if (isNew && !address.searchParams.has("work")) {
  address.searchParams.set("work", Math.random().toString(36).slice(2));
}
history.replaceState(null, "", address);
const kept = new KeptWork();

// A card with sides has the guest's idea on the first.
function withIdea(card, idea) {
  if (!idea || shape.fields.has("wording")) return { ...card, ...idea };
  const [side] = [...shape.fields].find(([, field]) => field.fields?.has("wording"));
  return { ...card, [side]: { ...card[side], ...idea } };
}

const isChanged = () => !equal(editor.card, opened);

function changed() {
  const { card } = editor;
  const idField = shape.fields.get("id");
  const isNamed = isNew && !idField.enum && !idField.const;
  sent.value = JSON.stringify(isNamed ? { ...card, id: slug(card.name ?? "") || card.id } : card);
  if (!isReadOnly) {
    const name = (isNew && card.name) || form.dataset.name;
    if (isChanged()) kept.keep({ name, text: JSON.stringify(card), stamp: stamp.value });
    else kept.forget();
    byId("undo").disabled = !editor.canUndo;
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
  if (answer.preview) fill("preview", answer.preview);
  if (answer.board) fill("board", answer.board);
  byId("preview").inert = !answer.preview && !answer.refusal;
  report(answer);
  if (answer.isLoggedOut) showProblem(answer.refusal, loginButton(preview));
}

// What hasn't changed stays, and so does the focus or a click in it.
function fill(id, html) {
  if (drawn[id] !== html) byId(id).innerHTML = drawn[id] = html;
}

function report(answer) {
  faults = showFaults(desk, answer.faults ?? [], hasTriedToSave);
  if (isReadOnly) return;
  const state = byId("state");
  if (faults.length) state.textContent = `${faults.length} to put right first.`;
  else if (isChanged() || isNew) state.textContent = "Not saved yet.";
  else if (!state.textContent.startsWith("Saved")) state.textContent = "";
  if (answer.refusal) showProblem(answer.refusal);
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
  const doubt = form.querySelector(".doubt:not([hidden]) button");
  if (doubt) {
    byId("state").textContent = "Look at your wording first.";
    return doubt.focus();
  }
  hasTriedToSave = true;
  form.inert = byId("save").disabled = true; // What was typed meanwhile would be left behind.
  const answer = await post(form.dataset.save, form);
  if (answer.saved) {
    kept.forget();
    return location.replace(`${answer.saved}?saved`);
  }
  form.inert = byId("save").disabled = false;
  byId("trouble").replaceChildren();
  report(answer);
  if (answer.conflict) byId("trouble").innerHTML = answer.conflict;
  if (answer.isLoggedOut) askToLogIn(save);
  if (faults.length) controlIn(partAt(desk, faults[0].field))?.focus();
  else byId("trouble").scrollIntoView({ block: "nearest" });
}

const COMMANDS = {
  undo: () => editor.undo(),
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

document.addEventListener("click", ({ target }) => COMMANDS[target.dataset.do]?.(target));
document.addEventListener("keydown", (event) => {
  const command = (event.ctrlKey || event.metaKey) && { s: "save", z: "undo" }[event.key];
  if (!command || isReadOnly || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  byId(command).click();
});
byId("board")?.addEventListener("card:change", ({ detail }) => editor.change(detail));
form.addEventListener("submit", (event) => {
  if (event.submitter?.formTarget) return; // The card is tried as it stands, in another tab.
  event.preventDefault();
  if (!isReadOnly) save();
});
addEventListener("beforeunload", (event) => kept.secure() || event.preventDefault());

const work = kept.read();
if (work) {
  // The old stamp comes back too, so that a change made since then is still a conflict.
  if (!isNew) stamp.value = work.stamp;
  byId("restored").hidden = false;
}
const editor = new Editor(byId("face"), { ...start, shape, opened }, work ? JSON.parse(work.text) : opened, changed);
if (isNew) byId("face").querySelector("textarea")?.select();
changed();
preview();
