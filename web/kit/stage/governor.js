/**
 * From best to cheapest. `ratio` caps the pixel ratio, and a median frame longer than `slow` steps down.
 * Only the first step minds 30 frames a second, at which a phone that saves power is held.
 * @type {{tier: "high" | "low", ratio: number, slow: number}[]}
 */
const STEPS = [
  { tier: "high", ratio: 2, slow: 1 / 45 },
  { tier: "high", ratio: 1, slow: 1 / 26 },
  { tier: "low", ratio: 1, slow: Infinity },
];
const RANGES = { auto: [0, 2], high: [0, 0], low: [2, 2] };
const WINDOW_SECONDS = 1;
const SMOOTH_FRAME = 1 / 55;

/** Chooses how well to draw, from the player's setting and from how long frames take. */
export class Governor {
  /** There is no GPU, so that even one frame of High would take seconds. */
  softwareOnly = false;
  canDrawHigh = true;
  #index = 0;
  #range = RANGES.auto;
  /** @type {number[]} */
  #frames = [];
  #elapsed = 0;
  #smoothWindows = 0;
  /** Smooth windows before a step up. It doubles at each step down, so that quality does not see-saw. */
  #patience = 4;

  /** The tiers that it may choose by itself. */
  get tiers() {
    return new Set(this.#range.map((index) => STEPS[index].tier));
  }

  get step() {
    return STEPS[this.#index];
  }

  /**
   * @param {keyof typeof RANGES} quality
   * @returns {boolean} whether that is a change
   */
  allow(quality) {
    const lowOnly = !this.canDrawHigh || (this.softwareOnly && quality === "auto");
    const range = RANGES[lowOnly ? "low" : quality];
    if (range === this.#range) return false;
    this.#range = range;
    this.#index = this.#range[0];
    return true;
  }

  /** @param {number} seconds a frame's length */
  watch(seconds) {
    this.#frames.push(seconds);
    this.#elapsed += seconds;
    if (this.#elapsed < WINDOW_SECONDS) return;
    const median = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1];
    this.#frames.length = 0;
    this.#elapsed = 0;

    const [best, cheapest] = this.#range;
    this.#smoothWindows = median < SMOOTH_FRAME ? this.#smoothWindows + 1 : 0;
    if (median > this.step.slow && this.#index < cheapest) {
      this.#index++;
      this.#patience *= 2;
    } else if (this.#smoothWindows >= this.#patience && this.#index > best) {
      this.#index--;
      this.#smoothWindows = 0;
    }
  }
}
