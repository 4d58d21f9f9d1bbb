// What a game's input is made of: devices have controls, and a table of bindings turns those into actions.

/**
 * A pad is numbered by its place in the browser's list. A pen counts as touch.
 * @typedef {"keys" | "leftKeys" | "rightKeys" | "touch" | "mouse" | `pad${number}`} Device
 */

/**
 * The action of each control, for each kind of device. It is plain data, so that it can be stored and shown.
 * Keys go by `KeyboardEvent.code`, which is their position. A stick is four controls, such as `LeftStickUp`.
 * @typedef {object} Bindings
 * @property {Record<string, string>} [keys]
 * @property {Record<string, string>} [leftKeys] in force while that half of the keyboard has a seat
 * @property {Record<string, string>} [rightKeys]
 * @property {Record<string, string>} [pad] by the names in `devices/gamepad.js`
 * @property {Record<string, string>} [touch] by the names that the game gave its on-screen controls
 * @property {Record<string, string>} [mouse]
 */

/** @param {Device} device */
export const kindOf = (device) => /** @type {keyof Bindings} */ (device.startsWith("pad") ? "pad" : device);

/**
 * A stick's tilt as four controls, each from 0 to 1.
 * @param {string} stick
 * @param {number} x
 * @param {number} y down
 */
export const stickControls = (stick, x, y) => ({
  [`${stick}Left`]: Math.max(0, -x),
  [`${stick}Right`]: Math.max(0, x),
  [`${stick}Up`]: Math.max(0, -y),
  [`${stick}Down`]: Math.max(0, y),
});

/**
 * The controls that give an action, for a hint to show.
 * @param {Record<string, string>} table one kind of device's bindings
 * @param {string} action
 */
export const controlsFor = (table, action) =>
  Object.keys(table).filter((control) => table[control] === action);
