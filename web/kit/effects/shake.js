import { mayShake } from "../settings/settings.js";

/** A jolt that dies away. Read `x` and `y`, which stay within the strength of the jolt. */
export class Shake {
  x = 0;
  y = 0;
  #strength = 0;
  #time = 0;

  /** @param {number} strength */
  jolt(strength) {
    if (mayShake()) this.#strength = Math.max(this.#strength, strength);
  }

  /** @param {number} seconds */
  update(seconds) {
    this.#time += seconds;
    this.#strength *= Math.exp(-7 * seconds);
    this.x = Math.sin(this.#time * 57) * this.#strength;
    this.y = Math.sin(this.#time * 71 + 1) * this.#strength;
  }
}
