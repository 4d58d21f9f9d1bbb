import { PAD } from "./painter.js";
import { PalmGuard } from "./palm-guard.js";

/**
 * Points are x and y in turn, in a drawing's units.
 * @typedef {object} PressListener
 * @property {() => void} begin
 * @property {(points: number[] | undefined) => void} follow with no points while the press looks like a palm
 * @property {(points: number[]) => void} release adds what was drawn to the history
 * @property {() => void} drop for a press that comes to nothing
 */

/** Follows one press at a time on a pad's canvas, and takes back those that a pen shows to be a palm's. */
export class Presses {
  #palms = new PalmGuard();
  /** @type {{after: unknown, until: number}[]} the last presses, while a pen could still show that they were a palm's */
  #doubted = [];
  /** @type {{pointer: number, points: number[]} | undefined} */
  #press;
  #canvas;
  #history;
  #listener;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./history.js").History<any>} history
   * @param {PressListener} listener
   */
  constructor(canvas, history, listener) {
    this.#canvas = canvas;
    this.#history = history;
    this.#listener = listener;
    const on = canvas.addEventListener.bind(canvas);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"]))
      addEventListener(type, (event) => this.#palms.notice(event), true);
    on("pointerdown", (event) => this.#begin(event));
    on("pointermove", (event) => this.#follow(event));
    on("pointerup", (event) => this.#release(event));
    on("pointercancel", ({ pointerId }) => pointerId === this.#press?.pointer && this.#drop());
    on("contextmenu", (event) => event.preventDefault());
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    // A pen takes over from the palm that landed before it.
    const pen = event.pointerType === "pen";
    if (event.button !== 0 || (this.#press && !pen) || !this.#palms.allows(event, true)) return;
    for (const { after, until } of pen ? this.#doubted.splice(0).reverse() : []) {
      if (after === this.#history.drawing && event.timeStamp < until) this.#history.go(-1);
    }
    this.#canvas.setPointerCapture(event.pointerId);
    this.#press = { pointer: event.pointerId, points: [] };
    this.#listener.begin();
    this.#follow(event);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (event.pointerId !== this.#press?.pointer) return;
    const { points } = this.#press;
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    const passed = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY } of passed.length ? passed : [event]) {
      const [x, y] = [clientX - left, clientY - top].map((part) => Math.round((2 * PAD * part) / width) / 2);
      if (!(Math.hypot(x - points[points.length - 2], y - points[points.length - 1]) < 2)) points.push(x, y);
    }
    // A palm may still prove to be a finger that only paused, so it is hidden and not yet dropped.
    this.#listener.follow(this.#palms.allows(event, false) ? points : undefined);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (event.pointerId !== this.#press?.pointer) return;
    if (!this.#palms.allows(event, false)) return this.#drop();
    const [{ points }, before] = [this.#press, this.#history.drawing];
    this.#press = undefined;
    this.#listener.release(points);
    this.#doubted = this.#doubted.filter(({ until }) => event.timeStamp < until);
    if (before !== this.#history.drawing)
      this.#doubted.push({ after: this.#history.drawing, until: this.#palms.doubtedUntil(event) });
  }

  #drop() {
    this.#press = undefined;
    this.#listener.drop();
  }
}
