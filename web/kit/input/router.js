import { kindOf } from "./bindings.js";
import { Gamepads } from "./devices/gamepads.js";
import { Keyboard } from "./devices/keyboard.js";
import { anyDialogOpen } from "./focus.js";
import { onInterruption } from "./interruptions.js";

/** @import { Bindings, Device } from "./bindings.js" */
/** @typedef {(action: string, seat: number, stamp: number) => void} Handler */

/**
 * Every `press` of a seat's action is followed by one `release`, when the player lets go, or one `cancel`.
 * @typedef {object} Options
 * @property {Handler} [press]
 * @property {Handler} [release]
 * @property {Handler} [cancel]
 * @property {(seat: number, stamp: number) => void} [change] after any of those, and when a stick moves
 * @property {string[]} [lasting] actions, such as walking, that a control held through a pause takes up again
 * @property {() => number} [ownSeat] the seat of all devices that have not been assigned one
 */

/**
 * A control that is down. It holds its action, unless it went down outside play or was cancelled.
 * @typedef {{device: Device, action: string, strength: number, holding: boolean}} Down
 */

/**
 * News of one pad, in play or not. A `press` names its button, and if it is prevented it works no menu.
 * The left stick counts as the D-pad's buttons, and only `control` tells them apart.
 * @typedef {"plugged" | "unplugged" | "press"} PadNews
 * @typedef {CustomEvent<{device: Device, name: string, button?: string, control?: string}>} PadEvent
 */

/** Turns what devices report into the actions of seats. It reads the keyboard and all gamepads by itself. */
export class InputRouter {
  /** @type {Map<Device, number>} */
  #seats = new Map();
  /** @type {Map<string, Down>} by device and control */
  #down = new Map();
  /** @type {((stamp: number) => void)[]} */
  #onStop = [];
  #enabled = false;
  #bindings;
  #options;
  #gamepads;

  /**
   * @param {Bindings} bindings
   * @param {Options} [options]
   */
  constructor(bindings, options = {}) {
    this.#bindings = bindings;
    this.#options = options;
    new Keyboard(this);
    this.#gamepads = new Gamepads(this);
    onInterruption(({ timeStamp }) => this.#stop(timeStamp));
  }

  /** False in menus, and under an open dialog. */
  get enabled() {
    return this.#enabled && !anyDialogOpen();
  }

  set enabled(enabled) {
    const stamp = performance.now();
    this.#enabled = enabled;
    if (!this.enabled) {
      this.#stop(stamp);
      return;
    }
    for (const down of this.#down.values()) {
      if (this.#resume(down, stamp)) this.#options.change?.(this.seatOf(down.device), stamp);
    }
  }

  get bindings() {
    return this.#bindings;
  }

  set bindings(bindings) {
    for (const { device } of this.#down.values()) this.drop(device, performance.now());
    this.#bindings = bindings;
  }

  /**
   * @param {Device} device
   * @param {number | undefined} seat none gives it back to the page's own
   */
  assign(device, seat) {
    this.#cancel(performance.now(), device);
    if (seat === undefined) this.#seats.delete(device);
    else this.#seats.set(device, seat);
  }

  /** @param {Device} device */
  isAssigned(device) {
    return this.#seats.has(device);
  }

  /** @param {Device} device */
  seatOf(device) {
    return this.#seats.get(device) ?? this.#options.ownSeat?.() ?? 0;
  }

  /**
   * @param {Device} device
   * @param {string} control
   * @returns {string | undefined}
   */
  actionOf(device, control) {
    return this.#bindings[kindOf(device)]?.[control];
  }

  /**
   * From 0 to 1, by the control that holds it hardest.
   * @param {number} seat
   * @param {string} action
   */
  strength(seat, action) {
    let most = 0;
    for (const down of this.#down.values()) {
      if (down.holding && down.action === action && this.seatOf(down.device) === seat)
        most = Math.max(most, down.strength);
    }
    return most;
  }

  /**
   * From -1 to 1.
   * @param {number} seat
   * @param {string} less
   * @param {string} more
   */
  axis(seat, less, more) {
    return this.strength(seat, more) - this.strength(seat, less);
  }

  /**
   * For a device: tells how far some of its controls are down, from 0 to 1.
   * @param {Device} device
   * @param {Record<string, number>} controls
   * @param {number} stamp the event's time, so that the refresh rate never changes a game
   * @param {boolean} [repeat] they have been down for some time, so they take up only lasting actions
   */
  report(device, controls, stamp, repeat = false) {
    let changed = false;
    for (const [control, strength] of Object.entries(controls)) {
      const action = this.actionOf(device, control);
      const id = `${device} ${control}`;
      const was = this.#down.get(id);
      if (strength === 0 || !action) {
        this.#down.delete(id);
        if (was && this.#end(was, this.enabled ? "release" : "cancel", stamp)) changed = true;
        continue;
      }
      const down = was ?? { device, action, strength, holding: false };
      changed ||= down.holding && down.strength !== strength;
      this.#down.set(id, Object.assign(down, { strength }));
      if (!this.enabled) changed = this.#end(down, "cancel", stamp) || changed;
      else changed = (was || repeat ? this.#resume(down, stamp) : this.#begin(down, stamp)) || changed;
    }
    if (changed) this.#options.change?.(this.seatOf(device), stamp);
  }

  /**
   * For a device whose controls may never be seen to come up: forgets them, and nothing fires.
   * @param {Device} device
   * @param {number} stamp
   * @param {string} [control] only this one
   */
  drop(device, stamp, control) {
    for (const [id, down] of this.#down) {
      if (down.device !== device || (control && id !== `${device} ${control}`)) continue;
      this.#down.delete(id);
      if (this.#end(down, "cancel", stamp)) this.#options.change?.(this.seatOf(device), stamp);
    }
  }

  /**
   * @param {PadNews} news
   * @param {(event: PadEvent) => unknown} listener
   */
  onPad(news, listener) {
    this.#gamepads.addEventListener(news, (event) => listener(/** @type {PadEvent} */ (event)));
  }

  /** @param {(stamp: number) => void} listener called when play stops, or the player is taken away from it */
  onStop(listener) {
    this.#onStop.push(listener);
  }

  /**
   * @param {Down} down
   * @param {number} stamp
   */
  #begin(down, stamp) {
    const seat = this.seatOf(down.device);
    const first = this.strength(seat, down.action) === 0;
    down.holding = true;
    if (first) this.#options.press?.(down.action, seat, stamp);
    return true;
  }

  /**
   * @param {Down} down
   * @param {number} stamp
   * @returns {boolean} whether it took its action up
   */
  #resume(down, stamp) {
    return !down.holding && Boolean(this.#options.lasting?.includes(down.action)) && this.#begin(down, stamp);
  }

  /**
   * @param {Down} down
   * @param {"release" | "cancel"} how
   * @param {number} stamp
   * @returns {boolean} whether it was holding its action
   */
  #end(down, how, stamp) {
    if (!down.holding) return false;
    down.holding = false;
    const seat = this.seatOf(down.device);
    if (this.strength(seat, down.action) === 0) this.#options[how]?.(down.action, seat, stamp);
    return true;
  }

  /**
   * Cancels what is held. The controls stay down, so that only a new press counts.
   * @param {number} stamp
   * @param {Device} [device] only this one's
   */
  #cancel(stamp, device) {
    for (const down of this.#down.values()) {
      if ((!device || down.device === device) && this.#end(down, "cancel", stamp))
        this.#options.change?.(this.seatOf(down.device), stamp);
    }
  }

  /** @param {number} stamp */
  #stop(stamp) {
    this.#cancel(stamp);
    for (const listener of this.#onStop) listener(stamp);
  }
}
