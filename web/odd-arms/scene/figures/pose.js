import { Euler, Matrix4, Quaternion, Vector3 } from "three";

const matrix = new Matrix4();
const place = new Vector3();
const angles = new Euler(0, 0, 0, "YXZ");
const turn = new Quaternion();
const scale = new Vector3();

/**
 * The transform of a toy. The result is reused by the next call.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {{yaw?: number, lean?: number, roll?: number, size?: number, stretch?: number}} [how]
 *   `lean` tips it forwards, and `stretch` makes it taller at the same volume
 */
export function posed(x, y, z, { yaw = 0, lean = 0, roll = 0, size = 1, stretch = 1 } = {}) {
  const girth = size / Math.sqrt(stretch);
  turn.setFromEuler(angles.set(lean, yaw, roll));
  return matrix.compose(place.set(x, y, z), turn, scale.set(girth, size * stretch, girth));
}

/**
 * Grows from 0 to 1 with a little overshoot, as `t` goes from 0 to 1.
 * @param {number} t
 */
export function popIn(t) {
  const left = Math.min(t, 1) - 1;
  return Math.max(0.01, 1 + left * left * (2.7 * left + 1.7));
}

/**
 * Eases an angle towards another, the short way round.
 * @param {number} from
 * @param {number} to
 * @param {number} amount from 0 to 1
 */
export function turnTowards(from, to, amount) {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * Math.min(1, amount);
}
