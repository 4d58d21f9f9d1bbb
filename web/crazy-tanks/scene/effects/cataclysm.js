// What gives each Cataclysm's cloud a character.
import { Color, Line3, Vector3 } from "three";
import { above, bearingOf, direction, UP } from "../space.js";
import { drift } from "./puffs.js";
import { GOLD, MUSHROOM_SECONDS, PARTY, ring, sparks } from "./recipes.js";

/** @typedef {[across: number, up: number, towards: number, radius: number, colour: string]} Feature */

const [WHITE, BLACK, MOUTH, TONGUE] = ["#ffffff", "#1c1a24", "#3a1418", "#ff6b7d"];
/** A cloud's head: the height of its middle, and its radius, as shares of the blast's reach. */
const HEAD = { height: 1.6, radius: 0.7 };
/** Seconds. The face comes a little after the blast, and the confetti a little before the cloud has gone. */
const [FACE_DELAY, POP_LEAD] = [0.15, 0.12];
/** The share of the camera's pitch by which a face looks up. */
const FACE_TILT = 0.5;
const CURVE = Array.from({ length: 11 }, (_, index) => index / 5 - 1);

/** @type {(across: number, radius: number, glance?: number[]) => Feature[]} */
const eye = (across, radius, [aside, up] = [0, 0]) => [
  [across, 1.77, 0.86, radius, WHITE],
  [across + aside, 1.77 + up, 0.85 + radius, 0.03 + 0.22 * radius, BLACK],
];
/** @type {(across: number, up: number, half: number, bend: number) => Feature[]} a line whose ends curl up by `bend` */
const curve = (across, up, half, bend) =>
  CURVE.map((along) => [across + along * half, up + bend * along * along, 1, 0.058, MOUTH]);
/** @type {(radius: number) => Feature[]} */
const gape = (radius) => [
  [0, 1.42, 0.9, radius, MOUTH],
  [0, 1.42 - radius * 0.3, 0.87 + radius, radius * 0.53, TONGUE],
];

/** By seat. The first is the one that every cloud pulls when tanks take turns. */
// biome-ignore format: a face a line
const FACES = /** @type {Feature[][]} */ ([
  [...eye(-0.24, 0.2, [0.05, 0.01]), ...eye(0.24, 0.24, [0.03, 0.11]), ...gape(0.14)],
  [...eye(-0.23, 0.21), ...eye(0.23, 0.21), ...curve(0, 1.36, 0.27, 0.14)],
  [...eye(-0.21, 0.22, [0.11, 0]), ...eye(0.21, 0.22, [-0.11, 0]), ...curve(0, 1.44, 0.2, 0.05), [0.07, 1.32, 1.02, 0.11, TONGUE]],
  [...eye(-0.25, 0.25, [0, 0.07]), ...eye(0.25, 0.25, [0, 0.07]), ...gape(0.2)],
  [...eye(-0.24, 0.23, [0.05, 0]), ...curve(0.26, 1.84, 0.15, -0.08), ...curve(0.04, 1.38, 0.22, 0.11)],
  [...eye(0, 0.32, [-0.06, 0.05]), ...curve(0, 1.38, 0.2, -0.1)],
]);

/**
 * @param {import("./recipes.js").Recipe} recipe
 * @param {string} paint for its cap, once the fire has gone out of it
 */
export function dyed(recipe, paint) {
  const pale = (/** @type {number} */ share) =>
    `#${new Color(paint).lerp(new Color(WHITE), share).getHexString()}`;
  const colours = ["#fff0a0", paint, paint, paint, pale(0.03), pale(0.06), pale(0.12)];
  return {
    ...recipe,
    rings: recipe.rings?.map((wave, index) => (index === 0 ? { ...wave, colour: paint } : wave)),
    clouds: recipe.clouds?.map((cloud) => (cloud.cap ? { ...cloud, colours, heat: 0.14 } : cloud)),
  };
}

/**
 * What is left when a cloud pops.
 * @param {string} [paint] its gunner's, in a volley
 * @returns {import("./recipes.js").Recipe}
 */
const confetti = (paint) => ({
  rings: [ring(paint ?? WHITE, 2.6)],
  bits: [
    {
      shape: "chip",
      colours: paint ? [paint, paint, paint, WHITE] : PARTY,
      count: 60,
      size: [0.09, 0.07],
      life: 1.2,
      spread: 0.6,
      speed: 2.4,
      gravity: 16,
      drag: 2.6,
    },
    sparks(GOLD, 16, 3, 0.06),
  ],
  sound: "cannon",
  pitch: 2.4,
});

/** The heads of the clouds that stand. Each pulls a face at the player, and then pops. */
export class Mushrooms {
  /** @type {{at: Vector3, reach: number, paint?: string, age: number}[]} */
  #heads = [];
  #effects;
  #camera;

  /**
   * @param {import("./effects.js").Effects} effects
   * @param {import("../camera/camera.js").Camera} camera
   */
  constructor(effects, camera) {
    this.#effects = effects;
    this.#camera = camera;
  }

  reset() {
    this.#heads = [];
  }

  /**
   * @param {Vector3} foot
   * @param {number} reach
   * @param {number} seat whose face it has
   * @param {string} [paint]
   */
  raise(foot, reach, seat, paint) {
    const at = above(foot, HEAD.height * reach);
    this.#heads.push({ at, reach, paint, age: 0 });
    // A camera that has followed the shell in is still below the head, and will draw back at the same pitch.
    const near = direction(bearingOf(this.#camera.position.clone().sub(at)), FACE_TILT * this.#camera.pitch);
    const right = UP.clone().cross(near).normalize();
    const top = near.clone().cross(right);
    for (const [across, up, towards, size, colour] of FACES[seat]) {
      const spot = above(new Vector3(), HEAD.height)
        .addScaledVector(right, across)
        .addScaledVector(top, up - HEAD.height)
        .addScaledVector(near, towards);
      const life = MUSHROOM_SECONDS - FACE_DELAY;
      const feature = {
        colours: [colour],
        size,
        life,
        pace: 3.4,
        delay: FACE_DELAY,
        smooth: true,
        pops: true,
      };
      this.#effects.puffs.emit([feature], foot, reach, spot.multiplyScalar(reach));
    }
  }

  /**
   * @param {number} seconds
   * @param {{x: number, z: number}} wind
   */
  update(seconds, wind) {
    for (const head of this.#heads) {
      drift(head.at, wind, seconds);
      head.age += seconds;
    }
    const stands = (/** @type {{age: number}} */ { age }) => age < MUSHROOM_SECONDS - POP_LEAD;
    for (const head of this.#heads)
      if (!stands(head)) this.#effects.play(confetti(head.paint), head.at, head.reach);
    this.#heads = this.#heads.filter(stands);
  }

  /** @param {Vector3} point whether a head that has risen stands between it and the camera */
  hides(point) {
    const sight = new Line3(point, this.#camera.position);
    return this.#heads.some(
      ({ at, reach, age }) =>
        age > 3 * FACE_DELAY &&
        sight.closestPointToPoint(at, true, new Vector3()).distanceTo(at) < HEAD.radius * reach,
    );
  }
}
