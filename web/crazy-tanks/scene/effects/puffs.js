import { Color, MathUtils, Vector3 } from "three";
import { colours as lights } from "../sky/daylight.js";
import { direction } from "../space.js";
import { Balls } from "./balls.js";

/**
 * One layer of solid puffs, which swell, travel and shrink away. Lengths are scaled with the effect.
 * @typedef {object} Cloud
 * @property {string[]} colours passed through over a puff's life
 * @property {number} size a puff's radius
 * @property {number} life seconds
 * @property {number} [count] spread evenly round the compass
 * @property {[number, number]} [out] the least and most that a puff travels sideways
 * @property {[number, number]} [up] and upwards
 * @property {number} [pace] how quickly it gets there
 * @property {number} [rise] a steady speed upwards
 * @property {number} [gravity]
 * @property {number} [heat] the share of its life for which it glows
 * @property {number} [delay] seconds
 * @property {number} [thinnest] the share of its puffs that it needs to hold together
 * @property {boolean} [tongue] drawn out into a flame
 * @property {boolean} [pops] keeps its size to the end, and lives exactly as long as the rest of its cloud
 * @property {boolean} [smooth] round and bright, as an eye is
 * @property {boolean} [cap] a mushroom cloud's, which in a volley takes its gunner's colour
 */

const CAPACITY = 800;
const DRIFT = 0.35;

const POP_SECONDS = 0.4;

/** A puff swells for a moment, and is gone. */
const popping = (/** @type {number} */ secondsLeft) => {
  const gone = Math.max(0, 1 - secondsLeft / POP_SECONDS);
  return (1 + 0.7 * gone * gone) * (1 - gone ** 4);
};

/** @type {(place: Vector3, wind: {x: number, z: number}, seconds: number) => void} carries it as the wind does smoke */
export function drift(place, wind, seconds) {
  place.x += wind.x * DRIFT * seconds;
  place.z += wind.z * DRIFT * seconds;
}

const colour = new Color();
const at = new Vector3();

/** Fire, smoke, dust and spray as solid balls, which suit toys and cost no blending. */
export class Puffs extends Balls {
  /** @type {{cloud: Cloud, colours: Color[], from: Vector3, travel: Vector3, size: number, life: number, age: number}[]} */
  #puffs = [];

  reset() {
    this.#puffs = [];
  }

  /**
   * @param {Cloud[]} clouds
   * @param {Vector3} from
   * @param {number} [scale]
   * @param {Vector3} [carry] a further way that every puff travels
   */
  emit(clouds, from, scale = 1, carry = new Vector3()) {
    for (const cloud of clouds) {
      const { count = 1, out = [0, 0], up = [0, 0], delay = 0 } = cloud;
      const colours = cloud.colours.map((hex) => new Color(hex));
      const first = Math.random() * 360;
      const about = () => (count > 1 ? MathUtils.randFloat(0.75, 1.25) : 1);
      for (let index = 0; index < count; index++) {
        const travel = direction(first + index * 137.5).multiplyScalar(MathUtils.randFloat(...out));
        travel
          .setY(MathUtils.lerp(...up, (index + Math.random()) / count))
          .multiplyScalar(scale)
          .add(carry);
        const [size, life] = [
          cloud.size * scale * about(),
          cloud.life * (cloud.pops ? 1 : 0.5 + about() / 2),
        ];
        this.#puffs.push({ cloud, colours, from: from.clone(), travel, size, life, age: -delay });
      }
    }
    this.#puffs.splice(0, this.#puffs.length - CAPACITY);
  }

  /**
   * @param {number} seconds
   * @param {{x: number, z: number}} wind
   */
  draw(seconds, wind) {
    this.begin();
    this.#puffs = this.#puffs.filter(({ age, life }) => age + seconds < life);
    for (const puff of this.#puffs) {
      puff.age += seconds;
      const { cloud, colours, from, travel, size, life, age } = puff;
      if (age < 0) continue;
      const { pace = 5, rise = 0, gravity = 0, heat = 0 } = cloud;
      const share = age / life;
      drift(from, wind, seconds);
      at.copy(from).addScaledVector(travel, 1 - Math.exp(-pace * age)).y +=
        (rise - (gravity * age) / 2) * age;
      const stop = share * (colours.length - 1);
      colour.lerpColors(colours[Math.floor(stop)], colours[Math.ceil(stop)], stop % 1);
      const radius =
        size * (1 - 0.75 * Math.exp(-2.2 * pace * age)) * (cloud.pops ? popping(life - age) : 1 - share ** 3);
      const glow = cloud.tongue ? 2 : heat && 1 - MathUtils.smoothstep(share, heat / 2, heat);
      if (!glow) colour.multiply(lights.onModels.value);
      this.put(at, radius, colour, cloud.smooth ? -1 : glow);
    }
  }
}
