// Unsaved work on a card, kept in the browser under the address of its editor.
// Each tab has its own copy, and the newest is also where it outlives the tab.

const PREFIX = "kaijus-work:";

// Merely reading a storage can throw. Without any, work lasts as long as the page does.
function inStorage(name, use) {
  try {
    return use(window[name]);
  } catch {
    return null;
  }
}

export class KeptWork {
  #key = PREFIX + location.pathname + location.search;
  #written = null;

  read() {
    const get = (storage) => storage.getItem(this.#key);
    this.#written = inStorage("sessionStorage", get) ?? inStorage("localStorage", get);
    return JSON.parse(this.#written);
  }

  keep(work) {
    this.#written = JSON.stringify(work);
    const set = (storage) => storage.setItem(this.#key, this.#written);
    inStorage("sessionStorage", set);
    inStorage("localStorage", set);
  }

  // Whether the tab can close. It can't if another tab's work on this card has taken the place.
  secure() {
    if (this.#written === null) return true;
    return inStorage("localStorage", (storage) => {
      if (storage.getItem(this.#key) === null) storage.setItem(this.#key, this.#written);
      return storage.getItem(this.#key) === this.#written;
    });
  }

  forget() {
    inStorage("sessionStorage", (storage) => storage.removeItem(this.#key));
    inStorage("localStorage", (storage) => {
      if (storage.getItem(this.#key) === this.#written) storage.removeItem(this.#key);
    });
    this.#written = null;
  }
}

export function keptUnder(path) {
  const entries = inStorage("localStorage", Object.entries) ?? [];
  return entries
    .filter(([key]) => key.startsWith(PREFIX + path))
    .map(([key, work]) => ({ address: key.slice(PREFIX.length), name: JSON.parse(work).name }));
}
