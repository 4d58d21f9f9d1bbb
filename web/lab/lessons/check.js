import { attempt } from "../trials/attempt.js";
import { requestOf } from "./lessons.js";

/** @typedef {{seed: number, reached?: number, stars: number, failed: boolean}} Game `failed` with a mistake */

/** Plays one text on a lesson's seeds. It earns the stars of its weakest game. */
export class Check {
  /** @type {Game[]} */
  games = [];
  done = false;
  #stopping = new AbortController();

  /**
   * @param {import("./lessons.js").Lesson} lesson
   * @param {string} source
   */
  constructor(lesson, source) {
    this.lesson = lesson;
    this.source = source;
  }

  /** Of those with the fewest stars, one with a mistake or else the furthest from the goal. */
  get weakest() {
    const [first, , last] = this.lesson.marks;
    /** @type {(game: Game) => number} */
    const merit = ({ failed, reached }) =>
      failed ? -Infinity : reached === undefined ? -Number.MAX_VALUE : reached * Math.sign(last - first);
    return this.games.reduce((weakest, game) => (merit(game) < merit(weakest) ? game : weakest));
  }

  /**
   * Rejects with an `AbortError` if it is stopped.
   * @param {Parameters<typeof attempt>[0]} parts
   * @param {() => void} onProgress
   */
  async play(parts, onProgress) {
    const { id, seeds, ticks } = this.lesson;
    const options = { lesson: id, ticks, signal: this.#stopping.signal };
    for (const seed of seeds) {
      const { verdict, mistake } = await attempt(parts, this.source, requestOf(this.lesson, seed), options);
      options.signal.throwIfAborted();
      const { reached, stars } = /** @type {{reached?: number, stars: number}} */ (verdict);
      this.games.push(mistake ? { seed, stars: 0, failed: true } : { seed, reached, stars, failed: false });
      if (mistake) break;
      onProgress();
    }
    this.done = true;
  }

  stop() {
    this.#stopping.abort();
  }
}
