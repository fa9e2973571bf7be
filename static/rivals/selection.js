// What has been tapped so far, and which moves that leaves. It knows nothing of the page.

const startsWith = (taps, start) => start.every((tap, place) => taps[place] === tap);

/** Return what `taps` has beyond `picked`, in any order, or null if it lacks some of them. */
function beyond(taps, picked) {
  const rest = [...taps];
  for (const tap of picked) {
    if (!rest.includes(tap)) return null;
    rest.splice(rest.indexOf(tap), 1);
  }
  return rest;
}

export class Selection {
  constructor(moves, inAnyOrder, picked = []) {
    Object.assign(this, { moves, inAnyOrder, picked });
    const rests = moves
      .map((move) => [move, this.#restOf(move.taps)])
      .filter(([, rest]) => rest !== null);
    this.isPossible = rests.length > 0;
    /** The moves that need no further tap. */
    this.complete = rests.filter(([, rest]) => !rest.length).map(([move]) => move);
    this.next = new Set(rests.flatMap(([, rest]) => (inAnyOrder ? rest : rest.slice(0, 1))));
  }

  #restOf(taps) {
    if (this.inAnyOrder) return beyond(taps, this.picked);
    return startsWith(taps, this.picked) ? taps.slice(this.picked.length) : null;
  }

  of(picked) {
    return new Selection(this.moves, this.inAnyOrder, picked);
  }

  /** Add a tap or, if it can't follow, put it in place of the latest ones. Null if no move fits. */
  with(tap) {
    for (let kept = this.picked.length; kept >= 0; kept--) {
      const selection = this.of([...this.picked.slice(0, kept), tap]);
      if (selection.isPossible) return selection.#withForcedTaps();
    }
    return null;
  }

  without(tap) {
    return this.of(beyond(this.picked, [tap]));
  }

  /** Go back to the last real choice. */
  back() {
    if (this.inAnyOrder) return this.of([]);
    const before = this.of(this.picked.slice(0, -1));
    return before.#isForced() ? before.back() : before;
  }

  #isForced() {
    return !this.inAnyOrder && this.picked.length && !this.complete.length && this.next.size === 1;
  }

  #withForcedTaps() {
    return this.#isForced() ? this.of([...this.picked, ...this.next]).#withForcedTaps() : this;
  }
}
