import { Box2, MathUtils, Vector2, Vector3 } from "three";
import { BATTLE_PITCH } from "../camera.js";

/**
 * The flat card that stands for a model seen from one heading. It is measured from the model's origin.
 * @typedef {object} Card
 * @property {number} heading
 * @property {number[]} outline x and y of an octagon's corners, as the camera sees them
 * @property {number} left
 * @property {number} bottom
 * @property {number} scale texels to a unit
 * @property {Vector2} texels the size of each of its pictures
 * @property {Vector3} origin in the model's space, where the card's plane is in front of the model's origin
 * @property {Vector3} across one step along the picture's x, in that plane
 * @property {Vector3} up
 * @property {{x: number, y: number}[]} cells where each pose that has been taken lies in the atlas
 */

export const HEADINGS = 16;
export const CORNERS = 8;
/** The most texels that a picture has each way. */
export const LARGEST = 192;
/** Room round a model for its blurred edge. */
const MARGIN = 0.04;
/** A card tilted further from the camera could be seen edge-on. */
const STEEPEST = 0.4;

/**
 * Without a GPU every pixel of a card costs, so it is cut close. It lies in the plane that fits the model best,
 * so that it turns with the model between two headings.
 * @param {ArrayLike<number>[]} points
 * @param {number} heading
 * @param {number} density
 * @param {number} recline how far the model leans back from the camera for its picture
 * @returns {Card}
 */
export function cardOf(points, heading, density, recline) {
  const turn = (2 * Math.PI * heading) / HEADINGS;
  const towards = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - BATTLE_PITCH + recline, -turn);
  const across = new Vector3(towards.z, 0, -towards.x).normalize();
  const up = towards.clone().cross(across);
  // The box that holds the picture, and one turned by 45°.
  const [square, diamond] = [new Box2(), new Box2()];
  const [depthByX, depthByY] = [new Regression(), new Regression()];
  const [point, seen] = [new Vector3(), new Vector2()];
  for (const list of points) {
    for (let at = 0; at < list.length; at += 3) {
      const [x, y, depth] = [point.fromArray(list, at).dot(across), point.dot(up), point.dot(towards)];
      square.expandByPoint(seen.set(x, y));
      diamond.expandByPoint(seen.set(x + y, x - y));
      depthByX.add(x, depth);
      depthByY.add(y, depth);
    }
  }
  const [left, bottom, right, top] = [...square.expandByScalar(MARGIN).min, ...square.max];
  const [leastSum, leastGap, mostSum, mostGap] = [...diamond.expandByScalar(MARGIN).min, ...diamond.max];
  // biome-ignore format: a corner for each end of the four sides
  const outline = [
    leastSum - bottom, bottom, mostGap + bottom, bottom, right, right - mostGap, right, mostSum - right,
    mostSum - top, top, leastGap + top, top, left, left - leastGap, left, leastSum - left,
  ];
  const [slopeX, slopeY] = [depthByX, depthByY].map(({ slope }) =>
    MathUtils.clamp(slope, -STEEPEST, STEEPEST),
  );
  const scale = Math.min(density, (LARGEST - 3) / Math.max(right - left, top - bottom));
  return {
    heading,
    outline,
    // A clear texel all round keeps the atlas's other pictures from showing at the edge.
    left: left - 1 / scale,
    bottom: bottom - 1 / scale,
    scale,
    texels: new Vector2(right - left, top - bottom).multiplyScalar(scale).ceil().addScalar(2),
    origin: towards
      .clone()
      .multiplyScalar(depthByX.meanY - slopeX * depthByX.meanX - slopeY * depthByY.meanX),
    across: across.addScaledVector(towards, slopeX),
    up: up.addScaledVector(towards, slopeY),
    cells: [],
  };
}

/** The straight line that fits some points best, by least squares. */
class Regression {
  meanX = 0;
  meanY = 0;
  #count = 0;
  #variance = 0;
  #covariance = 0;

  get slope() {
    return this.#covariance / (this.#variance || 1);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  add(x, y) {
    const off = x - this.meanX;
    this.meanX += off / ++this.#count;
    this.meanY += (y - this.meanY) / this.#count;
    this.#variance += off * (x - this.meanX);
    this.#covariance += off * (y - this.meanY);
  }
}
