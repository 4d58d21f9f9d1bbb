// What several kinds of shot keep in the picture.
import { Vector3 } from "three";
import { FIELD } from "../../catalogue.js";
import { direction } from "../space.js";

export const COAST = Array.from({ length: 16 }, (_, index) =>
  direction(index * 22.5).multiply(new Vector3(FIELD.width, 0, FIELD.depth).multiplyScalar(0.44)),
);

/**
 * The point of a tank that nothing should hide.
 * @param {Vector3} place its own, which may be under water
 * @param {import("../land/height-map.js").HeightMap} heightMap
 */
export const hullAt = (place, heightMap) =>
  place.clone().setY(Math.max(place.y, heightMap.surface(place)) + 2);
