import { mayImpact } from "../settings/settings.js";

const LONGEST = 0.12;
/** Seconds of moving picture before it may be held again, so that a run of hits is no stutter. */
const REST = 0.5;

/** Holds the picture for a moment at a big hit. The rules play on meanwhile. */
export class HitStop {
  #asked = 0;
  /** Seconds. Below 0 it counts the rest. */
  #left = -REST;

  /** @param {number} strength from 0 to 1 */
  strike(strength) {
    if (mayImpact() && this.#left <= -REST) this.#asked = Math.max(this.#asked, LONGEST * strength);
  }

  /**
   * Whether to leave a frame undrawn. The one that shows the hit is drawn first.
   * @param {number} seconds since the last, or 0 for a still picture
   */
  holds(seconds) {
    this.#left -= seconds;
    const held = seconds > 0 && this.#left > 0;
    if (this.#asked) [this.#left, this.#asked] = [this.#asked, 0];
    return held;
  }
}
