// How a player's own toy stands in battle, where that differs from a sculpted one.
import { Vector3 } from "three";

/** @import { Model } from "../../../kit/models/model.js" */
/** @import { Stance } from "./stance.js" */

/** A drawn toy turns at most this far from the camera, and leans back towards it, since edge-on it cannot be read. */
const MOST_TURN = 0.6;
export const RECLINE = 0.4;
const TURNS_ROUND = 0.2;
const corner = new Vector3();

/**
 * A drawn toy shows its heading by turning a little and tilting that way.
 * @param {Stance} stance
 * @param {Model | undefined} model
 */
export function faceCamera(stance, model) {
  if (!model?.own?.drawn) return;
  const { yaw, lean, roll } = stance;
  stance.turned(
    MOST_TURN * Math.sin(yaw),
    0.4 * lean * Math.cos(yaw) - RECLINE,
    1.5 * roll - (lean + 0.04) * Math.sin(yaw) - RECLINE * 0.5 * Math.sin(yaw),
  );
  // One that is drawn from its side would run backwards, so it shows its other side.
  if (model.own.facing * Math.sin(yaw) < -TURNS_ROUND)
    stance.turned(stance.yaw + Math.PI, -stance.lean, -stance.roll);
}

/**
 * Plays one of a drawn toy's own clips, if it has that one.
 * @param {Stance} stance
 * @param {Model | undefined} model
 * @param {"dash" | "flinch" | "fall" | "cheer"} action
 */
export function act(stance, model, action, time = stance.time) {
  const gait = model?.own?.clips?.gaits[action];
  if (gait) stance.playing(time, gait);
}

/** @param {Model | undefined} model whose clips may bob and sway its body */
export const bouncesItself = (model) => Boolean(model?.own?.drawn && model.own.clips);

/**
 * Raises a player's own toy until no corner of its base is in the mat.
 * @param {Stance} stance
 * @param {Model | undefined} model
 */
export function keepAboveMat(stance, model) {
  if (!model?.own) return;
  const { min, max } = model.own.base;
  const { matrix } = stance;
  let lowest = 0;
  for (let index = 0; index < 4; index++) {
    corner.set(index & 1 ? min.x : max.x, min.y, index & 2 ? min.z : max.z);
    lowest = Math.min(lowest, corner.applyMatrix4(matrix).y);
  }
  stance.y -= lowest;
}
