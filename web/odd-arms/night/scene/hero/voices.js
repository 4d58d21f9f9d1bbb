/** @import { Event, Slot, State } from "../../../protocol.js" */

/** An evolution speaks up no more often than this, in seconds. */
const GAP = 1.1;
/** @type {Partial<Record<Event["kind"], Slot>>} what makes each slot's evolution speak */
const SPEAKERS = { hit: "orbit", throw: "returning", shoot: "shooter" };

/** Each evolution's own sound. */
export class Voices {
  /** @type {Record<string, number>} */
  #spokeAt = {};
  #sounds;

  /** @param {import("../../../scene/battle.js").Seat} seat */
  constructor({ effects }) {
    this.#sounds = effects.sounds;
  }

  /**
   * @param {Event} event
   * @param {State} state
   */
  onEvent({ kind }, { weapons, survived }) {
    const slot = SPEAKERS[kind];
    const evolution = slot && weapons[slot]?.evolution;
    if (!evolution || Math.abs(survived - this.#spokeAt[slot]) < GAP) return;
    this.#spokeAt[slot] = survived;
    this.#sounds.play(evolution);
  }
}
