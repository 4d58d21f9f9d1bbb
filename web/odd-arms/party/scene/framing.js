// Where the camera must stand for every hero to be in one part of the screen.
import { BATTLE_PITCH, SLOPE } from "../../scene/camera.js";

const [SIN, COS] = [Math.sin(BATTLE_PITCH), Math.cos(BATTLE_PITCH)];

/** @typedef {{side: number, above: number, below: number}} Margins round a hero's feet, in the mat's units */

/**
 * The least distance at which the heroes, with their margins, are inside a part of the screen.
 * @param {{x: number, z: number}[]} heroes
 * @param {{x: number, z: number}} subject which appears in the middle of that part
 * @param {{width: number, height: number}} part in heights of the screen
 * @param {Margins} margins
 */
export function distanceToHold(heroes, subject, { width, height }, { side, above, below }) {
  let distance = 0;
  for (const { x, z } of heroes) {
    const nearer = z - subject.z;
    const across = (Math.abs(x - subject.x) + side) / (SLOPE * width);
    const along = Math.max(above - nearer * SIN, below + nearer * SIN) / (SLOPE * height);
    distance = Math.max(distance, nearer * COS + Math.max(across, along));
  }
  return distance;
}

/**
 * Puts `middle` halfway between the outermost heroes.
 * @param {{x: number, z: number}[]} heroes
 * @param {import("three").Vector3} middle
 */
export function middleOf(heroes, middle) {
  let [left, right, far, near] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, z } of heroes) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    far = Math.min(far, z);
    near = Math.max(near, z);
  }
  return middle.set((left + right) / 2, 0, (far + near) / 2);
}
