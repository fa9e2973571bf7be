// A value in the card, with its shape. The card is never changed in place: each edit makes a new one.

import { memberOf, withField } from "./schema.js";

export class Ref {
  #get;
  #put;

  // `path` is as the server names a fault's field: "effects.0.amount".
  constructor(shape, get, put, path = "") {
    this.#get = get;
    this.#put = put;
    Object.assign(this, { shape, path });
  }

  get value() {
    return this.#get() ?? this.shape.default ?? undefined;
  }

  get member() {
    return memberOf(this.shape, this.value);
  }

  // `focus` is the path to go on from. Without one, the focus stays where it is.
  set(value, focus) {
    this.#put(value, { path: this.path, focus });
  }

  at(key) {
    const isList = Boolean(this.shape.item);
    const put = (value, edit) =>
      this.#put(isList ? this.value.with(key, value) : withField(this.member, this.value, key, value), edit);
    const shape = isList ? this.shape.item : this.member.fields.get(key);
    return new Ref(shape, () => this.value?.[key], put, this.path ? `${this.path}.${key}` : `${key}`);
  }
}
