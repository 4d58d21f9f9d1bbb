import { warn } from "../../base/warnings.js";
import { noteDevice } from "../last-device.js";
import { menuButtons, navigate } from "../menu-navigation.js";
import { GamepadReader } from "./gamepad.js";

/** Drivers such as Steam's list a pad twice, once in its own layout. That one is an echo for this long. */
const ECHO_MS = 2000;
/** B pressed again this soon after it has closed a dialog is still meant for the menus. */
const BACKING_OUT_MS = 400;

/** Polls every gamepad. In play each is a device of its own, and anywhere else they all work the menus. */
export class Gamepads extends EventTarget {
  /** @type {Map<number, GamepadReader>} by place in the browser's list */
  #readers = new Map();
  /** @type {string[]} of all pads together, so that one that is listed twice takes one step */
  #menuButtons = [];
  /** @type {Map<number, string[]>} the same, of each pad */
  #ownButtons = new Map();
  #standardUsedAt = -Infinity;
  #backedOutAt = -Infinity;
  #polling = false;
  #router;

  /** @param {import("../router.js").InputRouter} [router] none on a page that is all menus */
  constructor(router) {
    super();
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
    const taken = pads.flatMap(({ slot, controls }) => this.#offerPresses(slot, controls));
    if (!playing) for (const button of fresh) if (!taken.includes(button)) navigate(button);
  }

  /**
   * @param {number} slot
   * @param {Record<string, number>} controls
   * @returns {string[]} the new presses that a listener has taken for itself
   */
  #offerPresses(slot, controls) {
    const down = menuButtons(controls);
    const before = this.#ownButtons.get(slot) ?? [];
    this.#ownButtons.set(slot, down);
    const controlOf = (/** @type {string} */ button) => (controls[button] ? button : `LeftStick${button}`);
    return down.filter(
      (button) =>
        !before.includes(button) && !this.#tell("press", slot, { button, control: controlOf(button) }),
    );
  }

  /**
   * @param {import("../router.js").PadNews} news
   * @param {number} slot
   * @param {{button: string, control: string}} [press]
   */
  #tell(news, slot, press) {
    const detail = { device: `pad${slot}`, name: this.#readers.get(slot)?.id, ...press };
    return this.dispatchEvent(new CustomEvent(news, { detail, cancelable: true }));
  }

  /** @param {number} stamp */
  #readPads(stamp) {
    const listed = Array.from(navigator.getGamepads(), (pad) => (pad?.connected === false ? null : pad));
    for (const [slot, { id }] of this.#readers)
      if (!listed[slot] || listed[slot].id !== id) this.#forget(slot, stamp);
    const pads = listed.flatMap((pad, slot) => {
      if (!pad) return [];
      const known = this.#readers.get(slot);
      const reader = known ?? new GamepadReader(pad);
      this.#readers.set(slot, reader);
      if (!known) this.#tell("plugged", slot);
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
    this.#router?.drop(`pad${slot}`, stamp);
    if (this.#readers.has(slot)) this.#tell("unplugged", slot);
    this.#readers.delete(slot);
  }
}
