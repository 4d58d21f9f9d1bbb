export const MOST_LINES = 300;
const LONGEST_LINE = 500;

/** @typedef {{tick: number, text: string}} Line */

/** What a bot has printed in one run. The sandbox bounds the whole, and this bounds what is shown at once. */
export class Printout {
  /** @type {Line[]} */
  #pieces = [];

  /** @param {import("../types.js").Decision[]} decisions */
  add(decisions) {
    for (const { tick, printed } of decisions) if (printed) this.#pieces.push({ tick, text: printed });
  }

  /**
   * How many decisions had printed by then.
   * @param {number} ticks
   */
  countAt(ticks) {
    return this.#pieces.findLastIndex(({ tick }) => tick <= ticks) + 1;
  }

  /**
   * The last lines of the first so many decisions that printed.
   * @param {number} count
   * @returns {{lines: Line[], more: boolean}} `more` if there are earlier ones
   */
  lastLines(count) {
    /** @type {Line[]} */
    let lines = [];
    for (let index = count - 1; index >= 0 && lines.length <= MOST_LINES; index--) {
      const { tick, text } = this.#pieces[index];
      const own = text.replace(/\n$/, "").split("\n");
      lines = [...own.slice(-MOST_LINES - 1).map((line) => ({ tick, text: cut(line) })), ...lines];
    }
    return { lines: lines.slice(-MOST_LINES), more: lines.length > MOST_LINES };
  }
}

/** @param {string} line */
const cut = (line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
