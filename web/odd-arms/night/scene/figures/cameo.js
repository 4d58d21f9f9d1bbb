import { Batch } from "../../../../kit/models/batch.js";
import { popIn, posed } from "../../../scene/figures/pose.js";

/** @typedef {{seconds: number, pose: (progress: number) => Parameters<typeof posed>[3] & {y: number}}} Move */

/** @satisfies {Record<string, Move>} */
export const MOVES = {
  /** A beaten boss shudders, swells, and is blown spinning off the desk. */
  wreck: {
    seconds: 1.7,
    pose(progress) {
      const flight = Math.max(0, progress - 0.5) * 2;
      return {
        y: 30 * flight * flight,
        yaw: 14 * flight,
        roll: 0.14 * Math.sin(90 * progress) + flight,
        stretch: 1 + 0.2 * Math.sin(45 * progress) * progress,
        size: 1 + 0.2 * progress - 0.7 * flight,
      };
    },
  },
  /** A trinket shows that it is the one at work. */
  trinket: {
    seconds: 0.8,
    pose: (progress) => ({
      y: 4.2 + 1.6 * progress,
      lean: -0.5,
      roll: 0.3 * Math.sin(25 * progress),
      size: 1.5 * Math.min(popIn(progress * 4), (1 - progress) * 6),
    }),
  },
};

/** A figure that the rules have no place for, on show for a moment. */
export class Cameo extends Batch {
  #progress = 1;
  #at = { x: 0, z: 0 };
  #move;

  /**
   * @param {import("../../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {Move} move
   */
  constructor(modelSlots, move) {
    super(modelSlots, "", { shadows: false });
    this.#move = move;
  }

  /**
   * @param {string} slot
   * @param {{x: number, z: number}} at which may go on moving
   */
  play(slot, at) {
    this.slot = slot;
    this.#at = at;
    this.#progress = 0;
  }

  reset() {
    this.#progress = 1;
  }

  /** @param {number} seconds */
  draw(seconds) {
    this.#progress += seconds / this.#move.seconds;
    this.begin();
    if (this.#progress < 1) {
      const how = this.#move.pose(this.#progress);
      this.place(posed(this.#at.x, how.y, this.#at.z, how), { time: 6 * this.#progress, gait: 1 });
    }
    this.end();
  }
}
