import { stickControls } from "../bindings.js";

/** The buttons of a standard gamepad, in its order. Most others number the first ten in much the same way. */
const BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split(" ");
const COMMON_BUTTONS = 10;
const DEAD_ZONE = 0.2;

/**
 * Reads one device of the browser's list. That may be a wheel or a headset, whose buttons and axes rest
 * anywhere. So a control counts only once it has been seen at rest, and an unknown layout after a press.
 */
export class GamepadReader {
  /** @type {Set<string | number>} buttons by name, and axes by number */
  #rested = new Set();
  #awake;

  /** @param {Gamepad} pad */
  constructor({ id, mapping }) {
    this.id = id;
    this.standard = this.#awake = mapping === "standard";
  }

  /**
   * @param {Gamepad} pad
   * @returns {Record<string, number>} how far each control is down, from 0 to 1
   */
  read({ buttons, axes }) {
    const pressed = (this.standard ? BUTTONS : BUTTONS.slice(0, COMMON_BUTTONS)).map(
      (name, index) => /** @type {const} */ ([name, this.#live(name, Number(buttons[index]?.pressed ?? 0))]),
    );
    const tilt = (/** @type {number} */ axis) =>
      this.#live(axis, Math.abs(axes[axis]) > DEAD_ZONE ? axes[axis] : 0);
    const sticks = {
      ...stickControls("LeftStick", tilt(0), tilt(1)),
      ...(this.standard && stickControls("RightStick", tilt(2), tilt(3))),
    };
    this.#awake ||= axes.length >= 2 && pressed.some(([, down]) => down);
    return this.#awake ? { ...Object.fromEntries(pressed), ...sticks } : {};
  }

  /**
   * @param {string | number} control
   * @param {number} value
   */
  #live(control, value) {
    if (value === 0) this.#rested.add(control);
    return this.#rested.has(control) ? value : 0;
  }
}
