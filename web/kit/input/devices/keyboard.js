import { isReserved } from "../focus.js";
import { onInterruption } from "../interruptions.js";
import "../key-repeat.js";

/** @import { Device } from "../bindings.js" */

const HALVES = /** @type {const} */ (["leftKeys", "rightKeys"]);

/** Reports each key as one of the whole keyboard, or of a half that has a seat and a use for it. */
export class Keyboard {
  /** @type {Map<string, Device>} the keys that are down, even outside play */
  #down = new Map();
  #router;

  /** @param {import("../router.js").InputRouter} router */
  constructor(router) {
    this.#router = router;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", ({ code, timeStamp }) => {
      const device = this.#down.get(code);
      this.#down.delete(code);
      if (device) router.report(device, { [code]: 0 }, timeStamp);
    });
    // The browser's menu would cover the game, and take the keyups of all that is held.
    addEventListener("contextmenu", (event) => {
      const onLink = event.target instanceof Element && event.target.closest("a");
      if (router.enabled && !onLink) event.preventDefault();
      if (!event.defaultPrevented) this.#forget(event.timeStamp);
    });
    // Controls cancel a pointer's default, which would leave the keyboard outside an iframe.
    addEventListener("pointerdown", () => window.focus(), { capture: true });
    onInterruption(({ timeStamp }) => this.#forget(timeStamp));
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { code, timeStamp, repeat } = event;
    const router = this.#router;
    // macOS sends no keyup while Command is down.
    if (event.metaKey) this.#forget(timeStamp);
    const device = HALVES.find((half) => router.isAssigned(half) && router.actionOf(half, code)) ?? "keys";
    if (!router.actionOf(device, code) || isReserved(event)) return;
    if (this.#down.get(code) !== device) this.#forgetKey(code, timeStamp);
    this.#down.set(code, device);
    if (router.enabled) event.preventDefault();
    router.report(device, { [code]: 1 }, timeStamp, repeat);
  }

  /** @param {number} stamp */
  #forget(stamp) {
    for (const code of this.#down.keys()) this.#forgetKey(code, stamp);
  }

  /**
   * @param {string} code
   * @param {number} stamp
   */
  #forgetKey(code, stamp) {
    const device = this.#down.get(code);
    this.#down.delete(code);
    if (device) this.#router.drop(device, stamp, code);
  }
}
