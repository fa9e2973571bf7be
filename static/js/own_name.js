// Remembers the name that this browser last went by, and fills it in on the home and join pages.

const KEY = "name";

export function remember(name) {
  try {
    if (name.trim()) localStorage.setItem(KEY, name.trim());
  } catch {
    // It has to be typed again next time.
  }
}

const field = document.querySelector(".page [name=nickname]")?.form.elements.name;
if (field) {
  field.addEventListener("change", () => remember(field.value));
  try {
    field.value ||= localStorage.getItem(KEY) ?? "";
  } catch {
    // The browser allows no storage.
  }
}
