// Finds the part of the editor that a path names, and puts each of the server's faults beside its own.

import { element } from "../../js/element.js";

const CONTROLS = "input, select, textarea, button";

const exactly = (root, path) => root.querySelector(`[data-path="${CSS.escape(path)}"]`);

// If it isn't on show, this gives the nearest thing around it that is.
export function partAt(root, path) {
  for (const keys = path.split("."); keys.length; keys.pop()) {
    const part = exactly(root, keys.join("."));
    if (part?.offsetParent) return part;
  }
  return root;
}

// What is still to be written comes first, there or in the step around it. Next is the place for more.
export function controlIn(part) {
  const blank = part.closest(".step:not(.step .step)")?.querySelector("[data-blank]");
  if (part.matches(".step") && blank) return blank;
  const wanted = ["[data-blank]", ":scope > .adder, :scope > .line > .adder-after", CONTROLS].flatMap((each) => [...part.querySelectorAll(each)]);
  return part.matches(CONTROLS) ? part : wanted.find((control) => control.offsetParent);
}

// Until the author tries to save, a blank is no fault. Returns those that it shows.
export function showFaults(root, faults, isSaving) {
  root.querySelectorAll(".fault").forEach((old) => old.remove());
  for (const control of root.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
  const shown = faults.filter(({ field }) => {
    const part = exactly(root, field);
    const isRepeat = part?.closest(".variant .same") || (part?.matches(".variant > .steps") && faults.length > 1 && !part.firstChild.firstChild);
    return !isRepeat && (isSaving || !part?.querySelector(":scope > [data-blank], :scope > ol:empty"));
  });
  shown.forEach(({ field, problem }, at) => {
    const part = partAt(root, field);
    const fault = element("p", { className: "fault", id: `fault-${at}` }, problem);
    const line = part.matches(".step") ? part.firstChild : part.closest(".line, .steps, .part, .card-side");
    if (line) line.after(fault);
    else (part === root ? root.firstElementChild : part).prepend(fault);
    const control = part !== root && !part.matches(".step") && controlIn(part);
    if (control) {
      control.setAttribute("aria-invalid", "true");
      control.setAttribute("aria-describedby", fault.id);
    }
  });
  return shown;
}
