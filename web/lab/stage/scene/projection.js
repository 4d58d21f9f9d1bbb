// From the world to the picture, through a camera of the game's own Three.js.

/** @typedef {{projectionMatrix: Matrix, matrixWorldInverse: Matrix}} Camera */
/** @typedef {{elements: number[]}} Matrix */
/** @typedef {[x: number, y: number]} Spot in shares of the picture, from its top left */

/** In front of the eye. What is nearer has no place in the picture. */
const NEAREST = 0.5;

/** @type {(matrix: Matrix, vector: number[]) => number[]} */
const times = ({ elements: m }, [x, y, z, w = 1]) =>
  [0, 1, 2, 3].map((row) => m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12] * w);

/** @type {(camera: Camera, place: number[]) => number[]} */
const clipped = (camera, place) => times(camera.projectionMatrix, times(camera.matrixWorldInverse, place));

/** @type {(clip: number[]) => Spot} */
const spotOf = ([x, y, , w]) => [(1 + x / w) / 2, (1 - y / w) / 2];

/**
 * @param {Camera} camera
 * @param {number[]} place x, y and z
 */
export function projectPoint(camera, place) {
  const clip = clipped(camera, place);
  return clip[3] < NEAREST ? undefined : spotOf(clip);
}

/**
 * The ends of as much of a line as is in front of the camera.
 * @param {Camera} camera
 * @param {number[]} from
 * @param {number[]} to
 */
export function projectLine(camera, from, to) {
  const [near, far] = [clipped(camera, from), clipped(camera, to)].sort((one, other) => one[3] - other[3]);
  if (far[3] < NEAREST) return undefined;
  const hidden = near[3] < NEAREST ? (NEAREST - near[3]) / (far[3] - near[3]) : 0;
  return [spotOf(near.map((value, axis) => value + (far[axis] - value) * hidden)), spotOf(far)];
}
