import { isReserved } from "../../kit/input/focus.js";
import { BINDINGS } from "../input/bindings.js";

/** @import { Device } from "../../kit/input/bindings.js" */
/** @import { InputRouter, PadEvent } from "../../kit/input/router.js" */

const HALVES = /** @type {const} */ (["leftKeys", "rightKeys"]);

/**
 * The half of the keyboard that a key is on, if the game has a use for it there.
 * @param {KeyboardEvent} event
 */
export const halfOf = (event) =>
  isReserved(event) ? undefined : HALVES.find((half) => BINDINGS[half]?.[event.code]);

/**
 * Someone who plays with bots alone has all of the keyboard.
 * @param {Device} device
 * @param {number} people
 * @returns {Device}
 */
export const inPlay = (device, people) => (people === 1 && device.endsWith("Keys") ? "keys" : device);

/** @param {Device} device */
export const padOf = (device) =>
  device.startsWith("pad") ? navigator.getGamepads()[Number(device.slice(3))] : undefined;

/** @param {Device | undefined} device */
export function isThere(device) {
  const pad = device && padOf(device);
  return device?.startsWith("pad") ? Boolean(pad && pad.connected !== false) : Boolean(device);
}

/**
 * Keeps each of this screen's players on their own device. A seat whose pad is unplugged waits for that pad, or
 * for a press on any device that is free. It fires `lost` when a seat begins to wait, and `change`.
 */
export class Controllers extends EventTarget {
  /** @type {(Device | undefined)[]} by seat */
  devices = [];
  /** @type {Map<number, string | undefined>} the seats that wait, each with its pad's name if that is known */
  waiting = new Map();
  /** @type {number[]} */
  #seats = [];
  /** @type {Device[]} */
  #assigned = [];
  #router;

  /** @param {InputRouter} router */
  constructor(router) {
    super();
    this.#router = router;
    router.onPad("unplugged", (event) => this.#lose(event));
    router.onPad("plugged", (event) => this.#welcomeBack(event));
    router.onPad("press", (event) => this.#claim(event.detail.device) && event.preventDefault());
    // Before the router, so that the key counts for the seat that it takes.
    addEventListener("keydown", (event) => this.#claim(halfOf(event)) && event.preventDefault(), true);
  }

  /**
   * @param {number[]} seats those of this screen's players. With none, all devices are free again
   * @param {(Device | null | undefined)[]} devices by seat
   */
  seat(seats, devices) {
    this.#seats = seats;
    this.devices = devices.map((device) => device ?? undefined);
    this.waiting = new Map(
      seats.filter((seat) => !isThere(this.devices[seat])).map((seat) => [seat, undefined]),
    );
    this.#assign();
  }

  #assign() {
    for (const device of this.#assigned.splice(0)) this.#router.assign(device, undefined);
    for (const seat of this.#seats) {
      const device = this.devices[seat];
      if (!device || this.waiting.has(seat)) continue;
      // A mouse works the same controls on the screen as a finger.
      for (const each of /** @type {Device[]} */ (device === "touch" ? [device, "mouse"] : [device])) {
        this.#router.assign(each, seat);
        this.#assigned.push(each);
      }
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {PadEvent} event */
  #lose({ detail: { device, name } }) {
    const seat = this.#seats.find((each) => this.devices[each] === device && !this.waiting.has(each));
    if (seat === undefined) return;
    this.waiting.set(seat, name);
    this.#assign();
    this.dispatchEvent(new Event("lost"));
  }

  /** @param {PadEvent} event */
  #welcomeBack({ detail: { device, name } }) {
    const seats = [...this.waiting.keys()];
    const seat =
      seats.find((each) => this.devices[each] === device) ??
      seats.find((each) => this.waiting.get(each) === name);
    if (seat !== undefined) this.#give(seat, device);
  }

  /** @param {Device | undefined} device which has just been pressed */
  #claim(device) {
    const [seat] = this.waiting.keys();
    if (seat === undefined || !device || this.#assigned.includes(device)) return false;
    this.#give(seat, inPlay(device, this.#seats.length));
    return true;
  }

  /**
   * @param {number} seat
   * @param {Device} device
   */
  #give(seat, device) {
    this.waiting.delete(seat);
    this.devices[seat] = device;
    this.#assign();
  }
}
