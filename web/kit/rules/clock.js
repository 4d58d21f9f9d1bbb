import { clamp } from "../base/clamp.js";

/** A slow device keeps real time down to four frames a second, and a stall never jumps the game ahead. */
const MOST_CATCH_UP = 0.25;

/** The game's time in seconds, which runs with the page's animation frames. */
export class Clock {
  now = 0;
  /** Above 1 to fast-forward. */
  speed = 1;
  /** Below 1 for a player who has slowed the game. */
  pace = 1;
  /** @type {number | undefined} the page's time at `now`, while running */
  #stamp;

  /**
   * The game's time of something that happened between frames.
   * @param {number} stamp on the page's clock, as events and frames give it
   */
  at(stamp) {
    if (this.#stamp === undefined) return this.now;
    const elapsed = clamp((stamp - this.#stamp) / 1000, -MOST_CATCH_UP, MOST_CATCH_UP);
    return Math.max(0, this.now + elapsed * this.speed * this.pace);
  }

  /**
   * @param {number} stamp
   * @param {number} played how far the rules were last asked to go; the clock waits for busy ones
   */
  runTo(stamp, played) {
    this.now = Math.max(this.now, Math.min(this.at(stamp), played + MOST_CATCH_UP * this.speed));
    this.#stamp = stamp;
  }

  /** Time stands until the next `runTo`. */
  stop() {
    this.#stamp = undefined;
  }
}
