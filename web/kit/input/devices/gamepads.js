import { warn } from "../../base/warnings.js";
import { noteDevice } from "../last-device.js";
import { menuButtons, navigate } from "../menu-navigation.js";
import { GamepadReader } from "./gamepad.js";

/** Drivers such as Steam's list a pad twice, once in its own layout. That one is an echo for this long. */
const ECHO_MS = 2000;
/** B pressed again this soon after it has closed a dialog is still meant for the menus. */
const BACKING_OUT_MS = 400;

/** Polls every gamepad. In play each is a device of its own, and anywhere else they all work the menus. */
export class Gamepads {
  /** @type {Map<number, GamepadReader>} by place in the browser's list */
  #readers = new Map();
  /** @type {string[]} of all pads together, so that one that is listed twice takes one step */
  #menuButtons = [];
  #standardUsedAt = -Infinity;
  #backedOutAt = -Infinity;
  #polling = false;
  #router;

  /** @param {import("../router.js").InputRouter} [router] none on a page that is all menus */
  constructor(router) {
    this.#router = router;
    addEventListener("gamepadconnected", ({ timeStamp }) => {
      this.#read(timeStamp);
      if ([...this.#readers.values()].some(({ standard }) => standard)) noteDevice("pad");
      else warn("padUnknown");
      if (!this.#polling) this.#pollAgain();
    });
    // It may be back in its place before the next frame.
    addEventListener("gamepaddisconnected", ({ gamepad, timeStamp }) =>
      this.#forget(gamepad?.index, timeStamp),
    );
  }

  #pollAgain() {
    this.#polling = this.#readers.size > 0;
    if (!this.#polling) return;
    requestAnimationFrame((stamp) => {
      this.#read(stamp);
      this.#pollAgain();
    });
  }

  /** @param {number} stamp */
  #read(stamp) {
    // Asked first, or the press that opens a menu would work it too.
    const playing = this.#router?.enabled;
    const pads = this.#readPads(stamp);
    const backingOut = stamp - this.#backedOutAt < BACKING_OUT_MS;
    for (const { slot, controls } of pads) {
      if (backingOut && controls.B) this.#router?.report(`pad${slot}`, { B: controls.B }, stamp, true);
      this.#router?.report(`pad${slot}`, controls, stamp);
    }

    // Followed in play too, or a stick that was tilted when a menu opened would move its focus.
    const down = [...new Set(pads.flatMap(({ controls }) => menuButtons(controls)))];
    const fresh = down.filter((button) => !this.#menuButtons.includes(button));
    this.#menuButtons = down;
    if (fresh.length > 0) noteDevice("pad");
    if (fresh.includes("B") && (!playing || backingOut)) this.#backedOutAt = stamp;
    if (!playing) for (const button of fresh) navigate(button);
  }

  /** @param {number} stamp */
  #readPads(stamp) {
    const listed = Array.from(navigator.getGamepads(), (pad) => (pad?.connected === false ? null : pad));
    for (const [slot, { id }] of this.#readers)
      if (!listed[slot] || listed[slot].id !== id) this.#forget(slot, stamp);
    const pads = listed.flatMap((pad, slot) => {
      if (!pad) return [];
      const reader = this.#readers.get(slot) ?? new GamepadReader(pad);
      this.#readers.set(slot, reader);
      const controls = reader.read(pad);
      if (reader.standard && Object.values(controls).some(Boolean)) this.#standardUsedAt = stamp;
      return [{ slot, controls, standard: reader.standard }];
    });
    return pads.filter(({ slot, standard }) => {
      const echo =
        !standard && stamp - this.#standardUsedAt < ECHO_MS && !this.#router?.isAssigned(`pad${slot}`);
      if (echo) this.#forget(slot, stamp);
      return !echo;
    });
  }

  /**
   * @param {number} slot
   * @param {number} stamp
   */
  #forget(slot, stamp) {
    this.#readers.delete(slot);
    this.#router?.drop(`pad${slot}`, stamp);
  }
}
