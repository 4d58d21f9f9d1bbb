// A game's page may be the Lab's stage. It then only hands over its parts, and all the rest is the Lab's code.
import { STAGED } from "../base/address.js";

/**
 * @typedef {object} StagedGame
 * @property {import("../replays/replays.js").Replays} replays
 * @property {import("three").Camera} camera
 * @property {(x: number, z: number) => number} groundAt its height
 */

// The menu would take the keyboard from the Lab's editor.
if (STAGED) document.body.inert = true;

const offered = {};

/** @param {Partial<StagedGame>} parts which the Lab is handed together, once `replays` is among them */
export function offerToLab(parts) {
  const detail = Object.assign(offered, parts);
  if (STAGED && parts.replays) frameElement?.dispatchEvent(new CustomEvent("staged", { detail }));
}
