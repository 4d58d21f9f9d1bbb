/** @import { Decision } from "../types.js" */

/** A run's decisions, in the order of their ticks. */
export class Decisions {
  /** @type {Decision[]} */
  #all = [];

  /** @param {Decision[]} decisions */
  add(decisions) {
    for (const decision of decisions) this.#all.push(decision);
  }

  /**
   * The one in force at a tick.
   * @param {number} ticks
   * @returns {Decision | undefined}
   */
  at(ticks) {
    return this.#all[this.#countUpTo(ticks) - 1];
  }

  /**
   * The nearest one that is earlier, or later.
   * @param {number} ticks
   * @param {number} way -1 or 1
   * @returns {Decision | undefined}
   */
  beside(ticks, way) {
    return way < 0 ? this.at(ticks - 1) : this.#all[this.#countUpTo(ticks)];
  }

  /**
   * The last that drew anything, within two ticks.
   * @param {number} since
   * @param {number} until
   */
  lastDrawn(since, until) {
    const within = this.#all.slice(this.#countUpTo(since), this.#countUpTo(until));
    return within.findLast(({ drawings }) => drawings.length > 0);
  }

  /** @param {number} ticks */
  #countUpTo(ticks) {
    let [low, high] = [0, this.#all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#all[middle].tick <= ticks) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
