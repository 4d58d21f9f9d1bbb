import { Color } from "three";
import { FIELD } from "../../catalogue.js";

const { width, depth, columns, rows } = FIELD;
/** The paint up to each height above the sea. */
const BANDS = /** @type {const} */ ([
  [-5, "#12a3bf"],
  [0, "#5fdcd2"],
  [3, "#fdefc6"],
  [Infinity, "#a2d863"],
]).map(([top, colour]) => ({ top, paint: new Color(colour).convertLinearToSRGB() }));
/** Metres from a tank at which a crate is put for it, in order of preference. */
const REACHES = [8, 5, 12, 0];

/**
 * Paints the island from above, a pixel to the metre.
 * @param {HTMLCanvasElement} canvas
 * @param {import("../../scene/land/height-map.js").HeightMap} heightMap
 */
export function paintMap(canvas, { heights, sea }) {
  const image = new ImageData(columns, rows);
  for (const [at, height] of heights.entries()) {
    const { paint } = BANDS.find(({ top }) => height - sea <= top) ?? BANDS[0];
    const slope = height > sea ? (heights[at + columns + 1] ?? height) - height : 0;
    const light = 255 * (1 + 0.22 * Math.tanh(slope / 1.5));
    image.data.set([paint.r * light, paint.g * light, paint.b * light, 255], 4 * at);
  }
  Object.assign(canvas, { width: columns, height: rows }).getContext("2d")?.putImageData(image, 0, 0);
}

/**
 * The style that puts an element on the map.
 * @param {ArrayLike<number>} point
 */
export const onMap = (point) =>
  `left:${50 + (100 * point[0]) / width}%;top:${50 + (100 * point[2]) / depth}%`;

/**
 * @param {MouseEvent} event
 * @param {Element} map
 */
export function spotUnder({ clientX, clientY }, map) {
  const box = map.getBoundingClientRect();
  return {
    x: ((clientX - box.x) / box.width - 0.5) * width,
    z: ((clientY - box.y) / box.height - 0.5) * depth,
  };
}

/**
 * Dry ground that a tank can drive to: the most level with it, of the spots around.
 * @param {ArrayLike<number>} point the tank's
 * @param {Pick<import("../../scene/land/height-map.js").HeightMap, "surface" | "sea">} ground
 */
export function spotBeside(point, ground) {
  const step = (/** @type {{x: number, z: number}} */ spot) => Math.abs(ground.surface(spot) - point[1]);
  for (const reach of REACHES) {
    const [best] = Array.from({ length: 12 }, (_, index) => (index * Math.PI) / 6)
      .map((turn) => ({ x: point[0] + reach * Math.cos(turn), z: point[2] + reach * Math.sin(turn) }))
      .filter((spot) => ground.surface(spot) > ground.sea)
      .sort((a, b) => step(a) - step(b));
    if (best) return best;
  }
  return { x: point[0], z: point[2] };
}
