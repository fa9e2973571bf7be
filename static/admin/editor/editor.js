// One card, being edited on its face. It knows nothing of the server.

import { element } from "../../js/element.js";
import { button } from "./chips.js";
import { face } from "./face.js";
import { controlIn, partAt } from "./parts.js";
import { Ref } from "./ref.js";
import { equal, withField } from "./schema.js";
import { follow } from "./variant.js";
import { Wordings } from "./wording.js";

export class Editor {
  // What has been opened up, which lasts from one drawing to the next.
  unfolded = new Set();
  #root;
  #ref;
  #start;
  #onChange;
  #history = [];
  #lastTyped = null;

  // `start` has the `shape`, the name of the `kind`, the card as it was `opened`, and any `starters`.
  constructor(root, start, card, onChange) {
    this.#root = root;
    this.#start = start;
    this.#onChange = onChange;
    this.#ref = new Ref(start.shape, () => this.card, (changed, edit) => this.#edit(changed, edit));
    this.card = card;
    this.wordings = new Wordings(start.opened);
    root.onkeydown = (event) => this.#onKey(event);
    this.draw();
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  change(fields) {
    this.#lastTyped = null;
    this.#ref.set({ ...this.card, ...fields });
  }

  undo() {
    this.card = this.#history.pop();
    this.#lastTyped = null;
    this.draw("");
    this.#onChange();
  }

  // They are on offer until anything but the name has been written.
  starters() {
    const { opened, starters = {} } = this.#start;
    const start = ([label, fields]) => button(label, () => this.#ref.set({ ...this.card, ...fields }, ""), { className: "button" });
    const isUnwritten = equal({ ...this.card, name: "" }, { ...opened, name: "" });
    const offers = isUnwritten ? Object.entries(starters).map(start) : [];
    return element("div", { className: "starters", hidden: !offers.length }, element("b", { className: "label" }, "Start from"), offers);
  }

  // Given a path, it goes on from there. Otherwise the control in use is left as it is.
  draw(focus) {
    const drawn = element("div", {}, face(this.#ref, this, this.#start.kind));
    if (focus === undefined && this.#root.firstChild) mend(this.#root.firstChild, drawn);
    else this.#root.replaceChildren(drawn);
    if (focus !== undefined) controlIn(partAt(this.#root, focus))?.focus();
  }

  #edit(changed, { path, focus }) {
    // Typing in one field is one thing to undo.
    if (path !== this.#lastTyped) this.#history.push(this.card);
    this.#lastTyped = document.activeElement.matches("textarea") ? path : null;
    this.card = this.#withVariantsFollowing(changed);
    const hadFocus = this.#root.contains(document.activeElement);
    this.draw(focus);
    if (hadFocus && !this.#root.contains(document.activeElement)) controlIn(partAt(this.#root, path))?.focus();
    this.#onChange();
  }

  #withVariantsFollowing(changed) {
    const { shape } = this.#start;
    return [...shape.fields].reduce((card, [name, field]) => {
      const base = field["x-variant-of"];
      if (!base || card[name] !== this.card[name]) return card;
      return withField(shape, card, name, follow(field, this.card[base], card[base], card[name]));
    }, changed);
  }

  // Enter goes on to the next thing to write.
  #onKey(event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("textarea")) return;
    event.preventDefault();
    const follows = (other) => other.offsetParent && event.target.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
    [...this.#root.querySelectorAll("textarea, .adder")].find(follows)?.focus();
  }
}

// Replaces all but the control in use, which keeps its caret, its keyboard or its open list.
function mend(old, drawn) {
  if (old === document.activeElement) {
    old.toggleAttribute("data-blank", drawn.hasAttribute("data-blank"));
  } else if (old.contains(document.activeElement) && old.childNodes.length === drawn.childNodes.length) {
    old.className = drawn.className;
    [...drawn.childNodes].forEach((child, at) => mend(old.childNodes[at], child));
  } else {
    old.replaceWith(drawn);
  }
}
