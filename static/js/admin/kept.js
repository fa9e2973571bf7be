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
  isSafe = true;

  read() {
    const get = (storage) => storage.getItem(this.#key);
    this.#written = inStorage("sessionStorage", get) ?? inStorage("localStorage", get);
    return JSON.parse(this.#written);
  }

  keep(work) {
    this.#written = JSON.stringify(work);
    const set = (storage) => (storage.setItem(this.#key, this.#written), true);
    inStorage("sessionStorage", set);
    this.isSafe = Boolean(inStorage("localStorage", set));
  }

  forget() {
    inStorage("sessionStorage", (storage) => storage.removeItem(this.#key));
    inStorage("localStorage", (storage) => {
      if (storage.getItem(this.#key) === this.#written) storage.removeItem(this.#key);
    });
    this.isSafe = true;
  }
}

export function keptUnder(path) {
  const entries = inStorage("localStorage", Object.entries) ?? [];
  return entries
    .filter(([key]) => key.startsWith(PREFIX + path))
    .map(([key, work]) => ({ address: key.slice(PREFIX.length), name: JSON.parse(work).name }));
}
