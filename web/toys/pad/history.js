import { BLANK } from "./drawing.js";

/** @import { Drawing } from "./drawing.js" */

const MOST_UNDOS = 200;

/** The drawing on the pad, and those that Undo and Redo lead to. It fires `change`. */
export class History extends EventTarget {
  #drawings = [BLANK];
  #place = 0;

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
