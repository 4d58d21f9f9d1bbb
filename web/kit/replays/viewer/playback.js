import { clamp } from "../../base/clamp.js";
import { GameSession } from "../../rules/game-session.js";
import { anyDialogOpen } from "../../ui/dialogs.js";

/** @import { Remote } from "comlink" */
/** @import { Calls } from "../../rules/worker.js" */

export const SPEEDS = new Map([
  [0.25, "¼×"],
  [0.5, "½×"],
  [1, "1×"],
  [2, "2×"],
  [4, "4×"],
  [8, "8×"],
]);

/** Runs the replay that the worker has loaded, at any speed and from any tick. */
export class Playback {
  speed = 1;
  paused = false;
  /** While the player holds the timeline. */
  held = false;
  /** While more of the game is still to come, which `length` then follows. */
  growing = false;
  /** @type {number | undefined} where the latest seek is going, until it is there */
  #wanted;
  /** Resolves when no seek is under way. */
  settled = Promise.resolve();
  /** A seek waits until the worker has played the whole replay. False if the viewer has gone meanwhile. */
  scanned = Promise.resolve(true);
  #ticks = 0;
  #endingShown = false;
  #rules;
  #flow;
  #session;

  /**
   * @param {Pick<import("../replays.js").Replays, "rules" | "flow">} replays
   * @param {Remote<Calls>} python
   * @param {number} length in ticks
   */
  constructor({ rules, flow }, python, length) {
    this.#rules = rules;
    this.#flow = flow;
    const transport = {
      open: () => python.seek(this.#ticks),
      advance: (/** @type {number} */ now) => python.watch(now),
    };
    const origin = flow.phase === "result" ? rules.session : undefined;
    this.#session = new GameSession("replay", transport, { origin });
    this.length = length;
  }

  get ticks() {
    return this.#wanted ?? this.#rules.current?.ticks ?? this.#ticks;
  }

  get ended() {
    return this.ticks >= this.length && !this.growing;
  }

  toggle() {
    this.paused = !this.paused && !this.ended;
    if (this.ended) this.seek(0);
    else if (!this.paused) this.#flow.wake();
  }

  /**
   * Of the seeks asked for while one is under way, only the last is made.
   * @param {number} ticks
   */
  seek(ticks) {
    const idle = this.#wanted === undefined;
    this.#wanted = Math.round(clamp(ticks, 0, this.length));
    if (idle) this.settled = this.#catchUp();
    return this.settled;
  }

  /**
   * @param {number} stamp
   * @returns {boolean} whether the picture is moving
   */
  advance(stamp) {
    const rules = this.#rules;
    if (this.#wanted !== undefined) return true;
    if (this.ended) {
      if (!this.held) this.#showEnding();
      return true;
    }
    const stopped = this.paused || this.held;
    if (stopped || this.ticks >= this.length) {
      rules.clock.stop();
      return !stopped;
    }
    rules.clock.speed = anyDialogOpen() ? 0 : this.speed;
    rules.advance(stamp);
    return true;
  }

  /** Leaves the scene at the ending, which a result screen stands in front of. */
  async goToEnding() {
    await (this.ended ? this.settled : this.seek(this.length));
    this.#showEnding();
  }

  async #catchUp() {
    if (!(await this.scanned)) return;
    do {
      this.#ticks = this.ticks;
      await this.#rules.play(this.#session);
    } while (this.#ticks !== this.#wanted);
    this.#wanted = undefined;
    this.#endingShown = false;
    this.#flow.wake();
  }

  #showEnding() {
    if (!this.#endingShown) this.#flow.showEnding();
    this.#endingShown = true;
  }
}
