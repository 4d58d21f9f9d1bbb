// How a player's own toy stands in battle, where that differs from a sculpted one.
import { Vector3 } from "three";
import { posed } from "./pose.js";

/** @import { Model } from "../../../kit/models/model.js" */

/** A drawn toy turns at most this far from the camera, and leans back towards it, since edge-on it cannot be read. */
const MOST_TURN = 0.6;
const RECLINE = 0.4;
const corner = new Vector3();

/**
 * A drawn toy shows its heading by turning a little and tilting that way.
 * @template {{yaw: number, lean: number, roll?: number}} How
 * @param {Model | undefined} model
 * @param {How} how as for `posed`
 * @returns {How}
 */
export function facingCamera(model, how) {
  if (!model?.own?.drawn) return how;
  const { yaw, lean, roll = 0 } = how;
  return {
    ...how,
    yaw: MOST_TURN * Math.sin(yaw),
    lean: 0.4 * lean * Math.cos(yaw) - RECLINE,
    roll: 1.5 * roll - (lean + 0.04) * Math.sin(yaw) - RECLINE * 0.5 * Math.sin(yaw),
  };
}

/**
 * As `posed`. A player's own toy is raised until no corner of its base is in the mat.
 * @param {Model | undefined} model
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {Parameters<typeof posed>[3] & {yaw: number, lean: number}} how
 */
export function posedHero(model, x, y, z, how) {
  const matrix = posed(x, y, z, facingCamera(model, how));
  if (!model?.own) return matrix;
  const { min, max } = model.own.base;
  let lowest = 0;
  for (const side of [min.x, max.x]) {
    for (const end of [min.z, max.z])
      lowest = Math.min(lowest, corner.set(side, min.y, end).applyMatrix4(matrix).y);
  }
  matrix.elements[13] -= lowest;
  return matrix;
}
