// A set of names that outlives the page, wherever the browser allows storage.

export class StoredSet {
  #storage;
  #key;
  #names = new Set();

  // `storage` is "localStorage" or "sessionStorage": merely reading either of them can throw.
  constructor(storage, key) {
    this.#key = key;
    try {
      this.#storage = window[storage];
      this.#names = new Set(JSON.parse(this.#storage.getItem(key)));
    } catch {
      // It starts empty.
    }
  }

  has(name) {
    return this.#names.has(name);
  }

  [Symbol.iterator]() {
    return this.#names.values();
  }

  add(name) {
    this.#names.add(name);
    this.#save();
  }

  clear() {
    this.#names.clear();
    this.#save();
  }

  #save() {
    try {
      this.#storage.setItem(this.#key, JSON.stringify([...this.#names]));
    } catch {
      // It lasts as long as the page does.
    }
  }
}
