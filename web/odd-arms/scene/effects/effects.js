import { Particles } from "../../../kit/effects/particles.js";

/** @import { Layers } from "./bursts.js" */

/**
 * @typedef {object} Effect
 * @property {Layers} [layers]
 * @property {number} [y]
 * @property {number} [scale]
 * @property {string} [sound]
 * @property {number} [shake]
 */

export const CHEST = 1.1;
export const GROUND = 0.15;

const origin = { x: 0, y: 0, z: 0 };

/** The layer through which the others give off particles, shake and sound. */
export class Effects {
  particles = Object.assign(new Particles(1400), { floor: 0.12 });
  #shake;
  #moment;

  /**
   * @param {import("../../../kit/effects/shake.js").Shake} shake
   * @param {import("../../../kit/sound/sounds.js").Sounds} sounds
   * @param {{seconds: number}} moment
   */
  constructor(shake, sounds, moment) {
    this.sounds = sounds;
    this.#shake = shake;
    this.#moment = moment;
  }

  begin() {
    this.particles.reset();
  }

  /** @param {{seconds: number}} moment */
  draw({ seconds }) {
    this.particles.update(seconds);
  }

  /**
   * @param {Effect} effect
   * @param {{x: number, z: number}} at
   * @param {number} [reach] the scale of an effect that has none of its own
   */
  play({ layers, y, scale, sound, shake }, at, reach) {
    if (layers) this.emit(layers, at, y, scale ?? reach);
    if (sound) this.sounds.play(sound);
    if (shake) this.#shake.jolt(shake);
  }

  /**
   * @param {Layers} layers
   * @param {{x: number, z: number}} at
   */
  emit(layers, { x, z }, y = CHEST, scale = 1) {
    origin.x = x;
    origin.y = y;
    origin.z = z;
    this.particles.emit(layers, origin, scale);
  }

  /**
   * Gives off particles at a rate, for as long as it is called for each picture.
   * @param {Layers} layers
   * @param {{x: number, z: number}} at
   * @param {number} y
   * @param {number} perSecond
   */
  trickle(layers, at, y, perSecond, scale = 1) {
    if (Math.random() < perSecond * this.#moment.seconds) this.emit(layers, at, y, scale);
  }
}

/** Is due once in each period, however long the pictures take. */
export class Interval {
  #elapsed = 0;
  #period;

  /** @param {number} period */
  constructor(period) {
    this.#period = period;
  }

  /** @param {number} seconds */
  due(seconds) {
    this.#elapsed += seconds;
    if (this.#elapsed < this.#period) return false;
    this.#elapsed %= this.#period;
    return true;
  }
}
