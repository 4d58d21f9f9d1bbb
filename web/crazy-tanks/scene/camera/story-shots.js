import { Vector3 } from "three";
import { above, bearingOf, direction, vector } from "../space.js";
import { COAST, hullAt } from "./framing.js";

/** @import { Happening, State } from "../../catalogue.js" */
/** @import { Shot } from "./camera.js" */

const MUZZLE_SECONDS = 0.3;
/** Metres of land that are shown behind a shore. */
const INLAND = 16;

/** The shots that tell what happens: a shell from the barrel to the blast, a hit, the tide and the win. */
export class StoryShots {
  /** @type {Vector3[]} the corners of this turn's blasts */
  blasts = [];
  /** The last that was fired. */
  ammo = "";
  sinceLaunch = 0;
  /** Degrees that the camera has gone round by itself. */
  circling = 0;
  #heightMap;
  #aim;

  /**
   * @param {import("../land/height-map.js").HeightMap} heightMap
   * @param {import("./aiming-shots.js").AimingShots} aim whose side of the line of fire these keep to
   */
  constructor(heightMap, aim) {
    this.#heightMap = heightMap;
    this.#aim = aim;
  }

  /** @param {Happening} blast which is kept in the picture */
  include({ position, reach, radius, ammo, surface }) {
    const [centre, size] = [vector(position), Math.max(reach, radius)];
    const sides = [0, 90, 180, 270].map((bearing) => direction(bearing).multiplyScalar(size).add(centre));
    const tall = ammo === "cataclysm" || surface === "water";
    this.blasts.push(...sides, above(centre, size * (tall ? 2.1 : 1.1)));
  }

  /**
   * @param {State} state
   * @param {Vector3 | undefined} shell
   * @param {boolean} upright
   * @returns {Shot}
   */
  flight({ tanks, seat, shells, phase }, shell, upright) {
    const { position, muzzle, bearing } = tanks[seat];
    const alongside = bearing + this.#aim.side * (upright ? 20 : 42);
    if (phase === "windup" || (shell && this.sinceLaunch < MUZZLE_SECONDS)) {
      return {
        points: [above(vector(position), 2), vector(muzzle)],
        margin: 8,
        bearing: bearing + this.#aim.side * 105,
        pitch: 13,
        pace: 6.5,
      };
    }
    // However far out to sea a shell goes, the shore that it left stays in the picture.
    const shore = (/** @type {Vector3} */ from) => this.#heightMap.landfall(from, vector(position), INLAND);
    if (!shell && this.blasts.length === 0)
      return { points: [above(vector(position), 3)], margin: 26, bearing: alongside, pitch: 31, pace: 4.5 };
    if (!shell)
      return {
        points: [...this.blasts, shore(this.blasts[0])],
        margin: 9,
        bearing: alongside,
        pitch: 31,
        pace: 4.5,
      };
    // The ground ahead stays in the picture, so that the player sees what the shell is falling on.
    const ahead = shell.clone().addScaledVector(vector(shells[0].velocity), 0.55);
    const below = ahead.clone().setY(Math.max(this.#heightMap.surface(ahead), shell.y - 45));
    const points = [shell, ahead.setY(Math.max(ahead.y, below.y)), below, shore(below), ...this.blasts];
    return { points, margin: 14, bearing: alongside, pitch: 27, pace: 5.5 };
  }

  /**
   * The whole island against the setting sun, with room above it for parachutes.
   * @param {State} state
   * @param {boolean} upright
   * @returns {Shot}
   */
  tide({ sea }, upright) {
    const points = [...COAST.map((point) => above(point, sea)), new Vector3(0, this.#heightMap.peak + 20, 0)];
    return { points, margin: 0, bearing: upright ? 250 : 205, pitch: upright ? 24 : 14, pace: 3 };
  }

  /**
   * @param {State["tanks"][number]} tank
   * @param {boolean} upright
   * @returns {Shot}
   */
  closeUp({ position }, upright) {
    const place = hullAt(vector(position), this.#heightMap);
    const bearing = this.#aim.course + this.#aim.side * (upright ? 20 : 42);
    return this.revealing({ points: [place, above(place, 9)], margin: 12, bearing, pitch: 24, pace: 7 });
  }

  /**
   * The winning shot again: from low beside its victim, who sees it coming.
   * @param {State} state
   * @param {{victim: number, gunner: number}} seats
   * @param {Vector3 | undefined} shell
   * @param {number} seconds
   * @returns {Shot}
   */
  again({ tanks }, { victim, gunner }, shell, seconds) {
    this.circling += seconds * 9;
    const place = hullAt(vector(tanks[victim].position), this.#heightMap);
    const points = [place, above(place, 12), ...(shell ? [shell] : [])];
    const bearing = tanks[gunner].bearing + this.#aim.side * 100 + this.circling;
    return this.revealing({
      points,
      margin: this.ammo === "cataclysm" && !shell ? 30 : 11,
      bearing,
      pitch: 14,
      pace: 4,
    });
  }

  /**
   * @param {State} state
   * @param {number} seconds
   * @returns {Shot}
   */
  finale({ tanks, winner, seat }, seconds) {
    this.circling += seconds * 9;
    const place = vector(tanks[winner ?? seat].position);
    const points = [above(place, 3), above(place, 10)];
    return this.revealing({
      points,
      margin: 12,
      bearing: bearingOf(place.negate()) + this.circling,
      pitch: 36,
      pace: 2.5,
    });
  }

  /** @param {Shot} shot whose first point must be seen */
  revealing(shot) {
    return { ...shot, unhidden: shot.points.slice(0, 1).map((point) => hullAt(point, this.#heightMap)) };
  }
}
