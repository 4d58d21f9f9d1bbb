import { isForFocus, isShortcut, PRESSING_KEYS } from "../focus.js";
import { pointerDevice } from "../last-device.js";
import { isLift, isPalm, isPress } from "../pointers.js";

/** A touch that has lain on a surface this long is a resting hand, if another press comes. */
const RESTING_MS = 1500;

/** An element that holds an action: by any number of pointers, or by Space or Enter while it has the focus. */
export class ScreenButton {
  /** @type {Map<number | string, {device: "touch" | "mouse", stamp: number}>} by pointer or key */
  #holders = new Map();
  #router;
  #control;

  /**
   * @param {import("../router.js").InputRouter} router
   * @param {HTMLElement} element
   * @param {string} control its name in the bindings
   * @param {{surface?: boolean}} [options] a surface is large enough to lean on, and leaving it cancels
   */
  constructor(router, element, control, { surface = false } = {}) {
    this.#router = router;
    this.#control = control;
    element.addEventListener("pointerdown", (event) => {
      if (!isPress(event) || element.matches(":disabled")) return;
      event.preventDefault();
      // A finger is captured unasked, and would never be seen to leave.
      element[surface ? "releasePointerCapture" : "setPointerCapture"](event.pointerId);
      if (surface) this.#forgetResting(event);
      this.#hold(event.pointerId, pointerDevice(event), event.timeStamp);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointermove"])) {
      element.addEventListener(type, (event) => {
        // A palm lands edge first, as small as a finger.
        if (isPalm(event)) this.#cancel(event.pointerId, event.timeStamp);
        else if (isLift(event)) this.#letGo(event.pointerId, event.timeStamp);
      });
    }
    for (const type of /** @type {const} */ (["pointercancel", "pointerleave", "lostpointercapture"])) {
      element.addEventListener(type, ({ pointerId, timeStamp }) => this.#cancel(pointerId, timeStamp));
    }
    this.#takeKeys(element);
    router.onStop((stamp) => {
      for (const holder of this.#holders.keys()) this.#cancel(holder, stamp);
    });
  }

  /**
   * Ends one hold, and nothing fires.
   * @param {number | string} holder a pointer's id, or a key's code
   * @param {number} stamp
   */
  #cancel(holder, stamp) {
    const device = this.#remove(holder);
    if (device) this.#router.drop(device, stamp, this.#control);
  }

  /** @param {HTMLElement} element */
  #takeKeys(element) {
    element.addEventListener("keydown", (event) => {
      if (!PRESSING_KEYS.test(event.code) || isShortcut(event)) return;
      if (this.#router.actionOf("keys", event.code) && !isForFocus(event)) return;
      event.preventDefault();
      // The key stands in for a click.
      if (!event.repeat) this.#hold(event.code, "mouse", event.timeStamp);
    });
    addEventListener("keyup", ({ code, timeStamp }) => this.#letGo(code, timeStamp));
    addEventListener("keydown", ({ metaKey, timeStamp }) => {
      for (const holder of this.#holders.keys())
        if (metaKey && typeof holder === "string") this.#cancel(holder, timeStamp);
    });
  }

  /** @param {PointerEvent} event */
  #forgetResting({ pointerType, timeStamp }) {
    for (const [holder, { device, stamp }] of this.#holders) {
      if (device === "touch" && (pointerType !== "touch" || timeStamp - stamp > RESTING_MS))
        this.#cancel(holder, timeStamp);
    }
  }

  /**
   * @param {number | string} holder
   * @param {"touch" | "mouse"} device
   * @param {number} stamp
   */
  #hold(holder, device, stamp) {
    if (!this.#router.enabled) return;
    this.#holders.set(holder, { device, stamp });
    this.#router.report(device, { [this.#control]: 1 }, stamp);
  }

  /**
   * @param {number | string} holder
   * @param {number} stamp
   */
  #letGo(holder, stamp) {
    const device = this.#remove(holder);
    if (device) this.#router.report(device, { [this.#control]: 0 }, stamp);
  }

  /**
   * @param {number | string} holder
   * @returns its device, if that now holds the button no more
   */
  #remove(holder) {
    const device = this.#holders.get(holder)?.device;
    this.#holders.delete(holder);
    return [...this.#holders.values()].some((other) => other.device === device) ? undefined : device;
  }
}
