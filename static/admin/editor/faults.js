// Puts each of the server's faults beside the field that it names.

import { element } from "../../js/element.js";

// The part of the form for a path, or else for the nearest thing around it that is on show.
export function partAt(form, path) {
  for (const keys = path.split("."); ; keys.pop()) {
    const part = form.querySelector(`[data-path="${CSS.escape(keys.join("."))}"]`);
    if (part?.offsetParent || !keys.length) return part;
  }
}

export const controlIn = (part) =>
  [...part.querySelectorAll("input, select, textarea, button:enabled")].find((c) => c.offsetParent);

export function showFaults(form, faults, inForm) {
  form.querySelectorAll(".fault").forEach((old) => old.remove());
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
  faults.forEach(({ field, problem, inJson }, at) => {
    const part = partAt(form, field);
    const words = inForm ? problem : inJson;
    const line = field && !part.dataset.path ? `${field}: ${words}` : words;
    const fault = element("p", { className: "fault", id: `fault-${at}` }, line);
    const inner = part.querySelector(":scope > :is(.fields, ol, #fields)");
    part.insertBefore(fault, inner);
    const control = part.matches(".plain, [data-path=place]") && controlIn(part);
    if (control) {
      control.setAttribute("aria-invalid", "true");
      control.setAttribute("aria-describedby", fault.id);
    }
  });
}
