/** Shares of the full resolution, from best to cheapest. */
const STEPS = [1, 0.75, 0.6, 0.5];
const FRAME_SECONDS = { slow: 1 / 17, quick: 1 / 28 };
const FRAMES_JUDGED = 6;
const REST_SECONDS = 0.5;

/**
 * Without a GPU, time goes on pixels. So a picture in motion is drawn as coarsely as its frame rate needs,
 * and one that has come to rest, which the player is studying, in full.
 */
export class DynamicResolution {
  #step = 2;
  /** @type {number[]} */
  #frames = [];
  #rested = 0;

  /**
   * @param {boolean} moving
   * @param {number} seconds since the last frame, or 0 for a still one
   */
  choose(moving, seconds) {
    if (this.#rested < REST_SECONDS && seconds > 0) this.#frames.push(seconds);
    this.#rested = moving ? 0 : this.#rested + seconds;
    if (this.#frames.length === FRAMES_JUDGED) {
      const median = this.#frames.splice(0).sort((a, b) => a - b)[FRAMES_JUDGED / 2];
      if (median > FRAME_SECONDS.slow) this.#step = Math.min(this.#step + 1, STEPS.length - 1);
      else if (median < FRAME_SECONDS.quick) this.#step = Math.max(this.#step - 1, 0);
    }
    return seconds > 0 && this.#rested < REST_SECONDS ? STEPS[this.#step] : 1;
  }
}
