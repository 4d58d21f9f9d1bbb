import { onInterruption } from "./interruptions.js";

const DEAD_ZONE = 0.12;

/** An analogue thumb stick. Its element gets `--x` and `--y`, from -1 to 1, to place the knob by. */
export class Stick {
  x = 0;
  y = 0;
  /** @type {number | undefined} */
  #pointer;
  #element;
  #onMove;

  /**
   * @param {HTMLElement} element
   * @param {(stamp: number) => void} onMove
   */
  constructor(element, onMove) {
    this.#element = element;
    this.#onMove = onMove;
    element.addEventListener("pointerdown", (event) => {
      if (this.#pointer !== undefined) return;
      this.#pointer = event.pointerId;
      element.setPointerCapture(event.pointerId);
      this.#follow(event);
    });
    element.addEventListener("pointermove", (event) => this.#follow(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
      element.addEventListener(
        type,
        (event) => event.pointerId === this.#pointer && this.letGo(event.timeStamp),
      );
    }
    onInterruption((event) => this.letGo(event.timeStamp));
  }

  /** @param {number} stamp */
  letGo(stamp) {
    if (this.#pointer === undefined) return;
    this.#pointer = undefined;
    this.#tilt(0, 0, stamp);
  }

  /**
   * While no thumb is on it, the knob shows what keys are doing.
   * @param {number} x
   * @param {number} y
   */
  mirror(x, y) {
    if (this.#pointer === undefined) this.#placeKnob(x, y);
  }

  /** @param {PointerEvent} event */
  #follow({ pointerId, clientX, clientY, timeStamp }) {
    if (pointerId !== this.#pointer) return;
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    // Full tilt comes well inside the rim, so that a small thumb move is enough to run.
    const reach = width / 3;
    const x = (clientX - left - width / 2) / reach;
    const y = (clientY - top - height / 2) / reach;
    const tilt = Math.hypot(x, y);
    const scale = tilt < DEAD_ZONE ? 0 : 1 / Math.max(1, tilt);
    this.#tilt(x * scale, y * scale, timeStamp);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} stamp
   */
  #tilt(x, y, stamp) {
    this.x = x;
    this.y = y;
    this.#placeKnob(x, y);
    this.#onMove(stamp);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #placeKnob(x, y) {
    this.#element.style.setProperty("--x", x.toFixed(2));
    this.#element.style.setProperty("--y", y.toFixed(2));
  }
}
