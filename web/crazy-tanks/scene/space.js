import { MathUtils, Vector3 } from "three";

/** The wind, in m/s, at which palms and streaks look their wildest. */
export const GALE = 10;
export const UP = new Vector3(0, 1, 0);
export const DEGREE = MathUtils.DEG2RAD;

/** @param {ArrayLike<number>} point */
export const vector = (point) => new Vector3().fromArray(point);

/**
 * The unit vector of a compass bearing and an elevation, in degrees.
 * @param {number} bearing
 */
export function direction(bearing, elevation = 0) {
  return new Vector3().setFromSphericalCoords(1, (90 - elevation) * DEGREE, (180 - bearing) * DEGREE);
}

/**
 * @param {Vector3} point
 * @param {number} metres
 */
export const above = (point, metres) => point.clone().setY(point.y + metres);

/** @param {{x: number, z: number}} way */
export const bearingOf = ({ x, z }) => Math.atan2(x, -z) / DEGREE;

/**
 * The shorter turn from one bearing to another.
 * @param {number} from
 * @param {number} to
 */
export const swing = (from, to) => MathUtils.euclideanModulo(to - from + 180, 360) - 180;

/**
 * The share of the way left that an easing covers in a frame.
 * @param {number} pace
 * @param {number} seconds
 */
export const eased = (pace, seconds) => 1 - Math.exp(-pace * seconds);
