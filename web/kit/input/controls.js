import { anyDialogOpen } from "./focus.js";
import { onInterruption } from "./interruptions.js";

/** @typedef {(action: string, stamp: number) => void} Handler */

/** The keys that a focused control keeps for itself. */
const OWN_KEYS = [
  { controls: "button, a, summary, [type=checkbox]", keys: /^(Space|Enter|NumpadEnter)$/ },
  { controls: "input, select", keys: /^(Arrow|Home|End|Page)/ },
  { controls: "select", keys: /^(Space|Enter)$/ },
];

/**
 * A game's actions, each of which any number of keys, pointers and pad buttons can hold.
 * Every `press` is followed by one `release`, when the player lets go, or one `cancel`.
 */
export class Controls {
  /** @type {Map<string, string>} the action that each source holds */
  #held = new Map();
  /** @type {Map<string, string>} the keys that are down, even while the controls are off */
  #keysDown = new Map();
  #enabled = false;
  #handlers;
  #lasting;

  /**
   * @param {Record<string, string>} keys actions by `KeyboardEvent.code`, which is the key's position
   * @param {{press?: Handler, release?: Handler, cancel?: Handler}} handlers
   * @param {string[]} [lasting] actions, such as walking, that a key held through a pause takes up again
   */
  constructor(keys, handlers, lasting = []) {
    this.#handlers = handlers;
    this.#lasting = lasting;
    addEventListener("keydown", (event) => {
      // macOS sends no keyup while Command is down.
      if (event.metaKey) this.#forgetAll(event.timeStamp);
      const action = keys[event.code];
      if (action && !belongsToFocus(event)) this.#keyDown(event, action);
    });
    addEventListener("keyup", (event) => {
      this.#keysDown.delete(event.code);
      this.release(event.code, event.timeStamp);
    });
    // The controls cancel a pointer's default, which would leave the keyboard outside an iframe.
    addEventListener("pointerdown", () => window.focus(), { capture: true });
    onInterruption((event) => this.#forgetAll(event.timeStamp));
  }

  /** False in menus, and under an open dialog. */
  get enabled() {
    return this.#enabled && !anyDialogOpen();
  }

  set enabled(enabled) {
    this.#enabled = enabled;
    if (!enabled) this.#cancelAll(performance.now());
    for (const [code, action] of this.#keysDown) this.keepUp(code, action, performance.now());
  }

  /** @param {string} action */
  holds(action) {
    return [...this.#held.values()].includes(action);
  }

  /**
   * -1, 0 or 1.
   * @param {string} less
   * @param {string} more
   */
  axis(less, more) {
    return Number(this.holds(more)) - Number(this.holds(less));
  }

  /**
   * Lets a pointer, or Space or Enter while it has focus, hold an action through an element.
   * @param {HTMLElement} element
   * @param {string} action
   * @param {{cancelOnLeave?: boolean}} [options]
   */
  attach(element, action, { cancelOnLeave = false } = {}) {
    const source = (/** @type {PointerEvent} */ event) => `pointer ${event.pointerId}`;
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || element.matches(":disabled")) return;
      event.preventDefault();
      if (!cancelOnLeave) element.setPointerCapture(event.pointerId);
      this.press(source(event), action, event.timeStamp);
    });
    element.addEventListener("pointerup", (event) => this.release(source(event), event.timeStamp));
    for (const type of /** @type {const} */ (["pointercancel", "pointerleave", "lostpointercapture"])) {
      element.addEventListener(type, (event) => this.cancel(source(event), event.timeStamp));
    }
    element.addEventListener("keydown", (event) => {
      if (OWN_KEYS[0].keys.test(event.code)) this.#keyDown(event, action);
    });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /**
   * @param {string} source
   * @param {string} action
   * @param {number} stamp
   */
  press(source, action, stamp) {
    if (!this.enabled || this.#held.has(source)) return;
    const first = !this.holds(action);
    this.#held.set(source, action);
    if (first) this.#handlers.press?.(action, stamp);
  }

  /**
   * For a source that has been down for some time: presses only a lasting action.
   * @param {string} source
   * @param {string} action
   * @param {number} stamp
   */
  keepUp(source, action, stamp) {
    if (this.#lasting.includes(action)) this.press(source, action, stamp);
  }

  /**
   * @param {string} source
   * @param {number} stamp
   */
  release(source, stamp) {
    this.#end(source, stamp, this.#handlers.release);
  }

  /**
   * @param {string} source
   * @param {number} stamp
   */
  cancel(source, stamp) {
    this.#end(source, stamp, this.#handlers.cancel);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} action
   */
  #keyDown(event, action) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    this.#keysDown.set(event.code, action);
    if (!this.enabled) return;
    event.preventDefault();
    this[event.repeat ? "keepUp" : "press"](event.code, action, event.timeStamp);
  }

  /**
   * @param {string} source
   * @param {number} stamp
   * @param {Handler} [handler]
   */
  #end(source, stamp, handler) {
    const action = this.#held.get(source);
    this.#held.delete(source);
    if (action && !this.holds(action)) handler?.(action, stamp);
  }

  /** @param {number} stamp */
  #forgetAll(stamp) {
    this.#keysDown.clear();
    this.#cancelAll(stamp);
  }

  /** @param {number} stamp */
  #cancelAll(stamp) {
    for (const source of this.#held.keys()) this.cancel(source, stamp);
  }
}

/** @param {KeyboardEvent} event */
function belongsToFocus({ target, code }) {
  return (
    target instanceof Element &&
    OWN_KEYS.some(({ controls, keys }) => keys.test(code) && target.matches(controls))
  );
}
