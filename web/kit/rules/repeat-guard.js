/** The two halves of a double press are closer than this. */
export const DOUBLE_PRESS_MS = 400;

/** Lets a double press, on any device, give one command that spends something. */
export class RepeatGuard {
  /** @type {Map<string, number>} when each was last let through */
  #passed = new Map();
  #spending;

  /** @param {string[]} spending the names of such commands */
  constructor(spending) {
    this.#spending = spending;
  }

  /**
   * @param {string} name
   * @param {{x: number, seat: number, stamp: number}} details
   */
  allows(name, { x, seat, stamp }) {
    if (!this.#spending.includes(name)) return true;
    const command = `${seat} ${name} ${x}`;
    if (stamp - (this.#passed.get(command) ?? -Infinity) < DOUBLE_PRESS_MS) return false;
    this.#passed.set(command, stamp);
    return true;
  }
}
