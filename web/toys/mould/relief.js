// What makes a toy look moulded and not printed: each colour is a cushion, and stamps stand out.

import { clamp } from "../../kit/base/clamp.js";
import { depthIn } from "../raster/distance.js";
import { blurred, greatest } from "../raster/filters.js";
import { gridOf, maskOf } from "../raster/grid.js";

/** In cells: how far a cushion rises, and over what width. */
const CUSHION = { height: 3.4, width: 9 };
/** For the stamps in the red, green and blue of their picture: eyes, hats and mouths. */
const STAMPS = [
  { height: 9, width: 15 },
  { height: 7, width: 9 },
  { height: -2.5, width: 5 },
];

const quarterRound = (/** @type {number} */ inset, /** @type {typeof CUSHION} */ { height, width }) =>
  height * Math.sqrt(1 - (1 - clamp(inset / width, 0, 1)) ** 2);

/**
 * @param {Float32Array} inset how far each cell is from another colour
 * @param {Uint8ClampedArray} stamps RGBA
 * @param {number} side
 * @returns {{front: Float32Array, back: Float32Array, shade: Uint8ClampedArray<ArrayBuffer>}}
 *   what each face gains in height, and the shadows round the stamps, in RGBA
 */
export function reliefOf(inset, stamps, side) {
  const { length } = inset;
  const [eyes, hats, mouths] = STAMPS.map((shape, channel) => {
    const mask = maskOf(length, (at) => stamps[4 * at + channel] > 127 && stamps[4 * at + 3] > 127);
    if (!mask.includes(1)) return new Float32Array(length);
    return depthIn(mask, side).map((depth) => quarterRound(depth, shape));
  });
  // Crayon and scribbles are all edges, and would come out lumpy.
  const calm = blurred(greatest(inset, side, 7), side, 4);
  const cushions = blurred(
    gridOf(length, (at) =>
      eyes[at] || hats[at] || mouths[at]
        ? 0
        : (quarterRound(inset[at], CUSHION) - CUSHION.height) * clamp((calm[at] - 3) / 4, 0, 1),
    ),
    side,
    1,
    3,
  );
  const raised = blurred(
    gridOf(length, (at) => Math.max(eyes[at], hats[at]) + mouths[at]),
    side,
    1,
  );
  const overhang = blurred(
    maskOf(length, (at) => eyes[at - 2 * side] || hats[at - 3 * side]),
    side,
    3,
  );
  const shade = new Uint8ClampedArray(4 * length);
  for (let at = 0; at < length; at++) {
    shade[4 * at] = 40;
    shade[4 * at + 2] = 40;
    shade[4 * at + 3] = 110 * overhang[at];
  }
  return { front: raised.map((height, at) => height + cushions[at]), back: blurred(hats, side, 1), shade };
}
