const MOST_UNDOS = 200;

/**
 * The drawing on a pad, and those that Undo and Redo lead to. It fires `change`.
 * @template Drawing
 */
export class History extends EventTarget {
  #drawings;
  #place = 0;

  /** @param {Drawing} blank */
  constructor(blank) {
    super();
    this.#drawings = [blank];
  }

  get drawing() {
    return this.#drawings[this.#place];
  }

  /** @param {-1 | 1} step */
  canGo(step) {
    return this.#place + step in this.#drawings;
  }

  /** @param {-1 | 1} step undoes or redoes */
  go(step) {
    if (!this.canGo(step)) return;
    this.#place += step;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {KeyboardEvent} event which may be the shortcut for Undo or Redo */
  obey(event) {
    const step = { KeyZ: event.shiftKey ? 1 : -1, KeyY: 1 }[event.code];
    if (!step || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.go(step > 0 ? 1 : -1);
  }

  /** @param {Drawing} drawing */
  add(drawing) {
    this.reset(...this.#drawings.slice(0, this.#place + 1), drawing);
  }

  /** @param {...Drawing} drawings the last is shown */
  reset(...drawings) {
    this.#drawings = drawings.slice(-MOST_UNDOS);
    this.#place = this.#drawings.length - 1;
    this.dispatchEvent(new Event("change"));
  }
}
