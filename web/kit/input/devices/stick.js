import { stickControls } from "../bindings.js";
import { pointerDevice } from "../last-device.js";
import { isLift, isPalm, isPress } from "../pointers.js";

const DEAD_ZONE = 0.12;

/** An analogue thumb stick. Its element gets `--x` and `--y`, from -1 to 1, to place the knob by. */
export class Stick {
  /** @type {{id: number, device: "touch" | "mouse"} | undefined} */
  #pointer;
  #router;
  #element;
  #name;
  #fourWay;

  /**
   * @param {import("../router.js").InputRouter} router
   * @param {HTMLElement} element
   * @param {string} name in the bindings, where `Left`, `Right`, `Up` or `Down` follows it
   * @param {{fourWay?: boolean}} [options] a thumb is never quite level, so this gives one direction at a time
   */
  constructor(router, element, name, { fourWay = false } = {}) {
    this.#router = router;
    this.#element = element;
    this.#name = name;
    this.#fourWay = fourWay;
    element.addEventListener("pointerdown", (event) => {
      if (this.#pointer || !isPress(event)) return;
      this.#pointer = { id: event.pointerId, device: pointerDevice(event) };
      element.setPointerCapture(event.pointerId);
      this.#follow(event);
    });
    for (const type of /** @type {const} */ ([
      "pointermove",
      "pointerup",
      "pointercancel",
      "lostpointercapture",
    ])) {
      element.addEventListener(type, (event) => {
        if (event.pointerId !== this.#pointer?.id) return;
        if (type === "pointermove" && !isLift(event) && !isPalm(event)) this.#follow(event);
        else this.#letGo(event.timeStamp);
      });
    }
    router.onStop((stamp) => this.#letGo(stamp));
  }

  /**
   * While no thumb is on it, the knob shows what other devices are doing.
   * @param {number} x
   * @param {number} y
   */
  mirror(x, y) {
    if (!this.#pointer) this.#placeKnob(x, y);
  }

  /** @param {PointerEvent} event */
  #follow({ clientX, clientY, timeStamp }) {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    // Full tilt comes well inside the rim, so that a small thumb move is enough to run.
    const reach = width / 3;
    const x = (clientX - left - width / 2) / reach;
    const y = (clientY - top - height / 2) / reach;
    const tilt = Math.hypot(x, y);
    const scale = tilt < DEAD_ZONE ? 0 : 1 / Math.max(1, tilt);
    this.#tilt(x * scale, y * scale, timeStamp);
  }

  /** @param {number} stamp */
  #letGo(stamp) {
    this.#tilt(0, 0, stamp);
    this.#pointer = undefined;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} stamp
   */
  #tilt(x, y, stamp) {
    if (!this.#pointer) return;
    this.#placeKnob(x, y);
    const [across, down] = !this.#fourWay ? [x, y] : Math.abs(x) > Math.abs(y) ? [x, 0] : [0, y];
    this.#router.report(this.#pointer.device, stickControls(this.#name, across, down), stamp);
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
