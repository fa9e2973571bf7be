// The dialog in which a card gets its picture. A file that is dropped or pasted opens it too.

import { element } from "../../js/element.js";
import { button } from "../editor/chips.js";
import { askToLogIn, send } from "../editor/server.js";
import { builder } from "./builder.js";
import { camera } from "./camera.js";
import { cropper } from "./cropper.js";
import { CHOICES, isOwn, recipeOf } from "./drawing.js";
import { shelves } from "./shelves.js";

const dialog = document.getElementById("pictures");
const face = document.getElementById("face");
const body = dialog.querySelector("[data-stays-open]");
const refs = new WeakMap();
let own = Object.keys(CHOICES.own);
// By the picture's place on the card: what gives the name of the creature that was last in the builder.
const unfinished = new Map();
let ref = null;
// It is aborted once the dialog has gone on to something else, or closed.
let step = new AbortController();

export function pictureButton(itsRef, label, properties) {
  const made = button(label, () => open(itsRef, showChoices), properties);
  made.dataset.picture = "";
  refs.set(made, itsRef);
  return made;
}

function open(itsRef, showFirst) {
  ref = itsRef;
  dialog.showModal();
  showFirst();
}

function show(...parts) {
  step.abort();
  step = new AbortController();
  body.replaceChildren(...parts.flat().filter(Boolean));
  dialog.scrollTop = 0;
  body.querySelector("canvas, :checked, button")?.focus({ preventScroll: true });
  return step.signal;
}

function choose(name) {
  own = [...new Set([name, ref.value, ...own])].filter(isOwn);
  dialog.close();
  ref.set(name, ref.path);
}

const action = (label, onclick, look = "") => button(label, onclick, { className: `button ${look}` });
const problemLine = (problem) => problem && element("p", { className: "problem", role: "alert" }, problem);
const footer = (...actions) => element("div", { className: "actions" }, action("Other pictures", () => showChoices()), ...actions);

function showChoices(problem) {
  const input = (more) => element("input", { type: "file", hidden: true, onchange: ({ target }) => showCropper(target.files[0]), ...more });
  const [file, lens] = [input({ accept: "image/*,.heic,.heif" }), input({ accept: "image/*" })];
  lens.setAttribute("capture", "environment");
  const photograph = matchMedia("(pointer: coarse)").matches ? () => lens.click() : navigator.mediaDevices && showCamera;
  const ways = [
    action("Choose a file", () => file.click(), "main"),
    photograph && action("Take a photo", photograph),
    action(recipeOf(ref.value) ? "Change the creature" : "Build a creature", showBuilder),
    ref.shape.nullable && ref.value && action("No picture", () => choose(undefined)),
  ];
  show(
    problemLine(problem),
    element("div", { className: "actions" }, ways, file, lens),
    element("p", { className: "note" }, "You can also paste a picture, or drop one here or on the card."),
    shelves([...new Set([ref.value, ...own])].filter(isOwn), ref.value, choose),
  );
}

function showBuilder() {
  const { parts, actions, name } = builder(recipeOf(unfinished.get(ref.path)?.() ?? ref.value));
  unfinished.set(ref.path, name);
  show(parts, footer(actions, action("Use it", () => choose(name()), "go")));
}

const showWait = (words) => show(element("p", { role: "status" }, words), footer());

async function showCamera() {
  const waiting = showWait("Waiting for the camera…");
  const lens = await camera().catch(() => null);
  if (waiting.aborted) return lens?.stop();
  if (!lens) return showChoices("The browser found no camera, or was told not to use it.");
  const snap = action("Snap", async () => showCropper(await lens.snap()), "go");
  show(lens.parts, footer(snap)).onabort = lens.stop;
  snap.focus();
}

// Its type is left off, as the server goes by what is in it.
const upload = (path, file) => send(CHOICES.upload + path, new Blob([file]));

async function showCropper(file) {
  if (file.size > CHOICES.mostBytes) {
    return showChoices(`That file has ${Math.ceil(file.size / 1e6)} MB. The limit is ${Math.floor(CHOICES.mostBytes / 1e6)} MB.`);
  }
  const waiting = showWait("Reading the picture…");
  const { image, refusal, isLoggedOut } = await upload("/uncropped", file);
  if (waiting.aborted) return;
  if (isLoggedOut) askToLogIn(() => showCropper(file));
  if (!image) return showChoices(refusal);

  const { parts, crop } = cropper(image);
  const trouble = element("div");
  const use = action("Use it", keep, "go");
  const cropping = show(parts, trouble, footer(use));
  parts[0].addEventListener("keydown", ({ key }) => key === "Enter" && use.click());

  async function keep() {
    use.disabled = true;
    const { art, refusal, isLoggedOut } = await upload(`?${new URLSearchParams(crop())}`, file);
    use.disabled = false;
    if (cropping.aborted) return;
    if (art) return choose(art);
    trouble.replaceChildren(problemLine(refusal));
    if (isLoggedOut) askToLogIn(keep);
  }
}

/** A card with two sides has a picture for each. */
function refNear(target) {
  const found = (target.closest?.("#face .card-side") ?? face).querySelector("[data-picture]:enabled");
  return dialog.open ? ref : document.querySelector("dialog[open]") ? null : refs.get(found);
}

function take([file], target) {
  const itsRef = file && refNear(target);
  if (itsRef) open(itsRef, () => showCropper(file));
  return itsRef;
}

const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");

dialog.addEventListener("close", () => dialog.open || step.abort());
document.addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault(); // Or the browser would leave the page for the file.
  const isWelcome = Boolean(refNear(event.target));
  event.dataTransfer.dropEffect = isWelcome ? "copy" : "none";
  document.body.classList.toggle("dropping", isWelcome);
});
document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!hasFiles(event)) return;
  event.preventDefault();
  take(event.dataTransfer.files, event.target);
});
document.addEventListener("paste", (event) => {
  // Words that are copied from a spreadsheet come with a picture of themselves.
  const isText = event.target.matches?.("input, textarea") && event.clipboardData.getData("text/plain");
  if (!isText && take(event.clipboardData.files, event.target)) event.preventDefault();
});
