// Reads a drawing's colours as the parts of a toy.
import { distanceTo } from "../raster/distance.js";
import { blurred } from "../raster/filters.js";
import { around, gridOf, maskOf, patchesOf } from "../raster/grid.js";

const MOST_COLOURS = 14;
/** Colours nearer than this in RGB are one. */
const ALIKE = 58;
/** Half the width of the widest line that is only a line, in cells. */
const LINE = 4.2;
/** A part that comes this near the rim goes round to the back. */
const NEAR_RIM = 17;

/**
 * Carries the paint's edge outwards over the whole grid, for limbs that were thickened and for struts.
 * @param {Uint8ClampedArray} pixels RGBA
 * @param {number} side
 */
export function spread(pixels, side) {
  const painted = maskOf(side * side, (at) => pixels[4 * at + 3] > 60);
  // Stamps may be all that is left.
  if (!painted.includes(1)) return new Uint8ClampedArray(pixels.length).fill(255);
  const words = new Uint32Array(pixels.buffer, pixels.byteOffset, side * side);
  const { nearest } = distanceTo(painted, side);
  const filled = new Uint8ClampedArray(words.map((_, at) => words[nearest[at]]).buffer);
  for (let at = 3; at < filled.length; at += 4) filled[at] = 255;
  return filled;
}

/**
 * Sorts the cells inside a silhouette into a few colours.
 * @param {Uint8ClampedArray} pixels RGBA
 * @param {Float32Array} depth
 * @param {number} side
 * @returns {{palette: number[][], shades: Uint8Array, inset: Float32Array}}
 *   `inset` is how far each cell is from another colour
 */
export function shadesOf(pixels, depth, side) {
  const binOf = (/** @type {number} */ at) =>
    ((pixels[4 * at] >> 4) << 8) | ((pixels[4 * at + 1] >> 4) << 4) | (pixels[4 * at + 2] >> 4);
  /** @type {Map<number, {count: number, colour: number[]}>} */
  const bins = new Map();
  for (let at = 0; at < depth.length; at++) {
    if (depth[at] <= 0) continue;
    const bin = bins.get(binOf(at));
    if (bin) bin.count++;
    else bins.set(binOf(at), { count: 1, colour: [...pixels.subarray(4 * at, 4 * at + 3)] });
  }
  /** @type {number[][]} */
  const palette = [];
  const apart = (/** @type {number[]} */ colour) =>
    palette.map((other) => Math.hypot(...other.map((value, channel) => value - colour[channel])));
  for (const { colour, count } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    const earns = palette.length === 0 || (count > 24 && palette.length < MOST_COLOURS);
    if (earns && Math.min(...apart(colour)) > ALIKE) palette.push(colour);
  }
  const byBin = new Uint8Array(4096);
  for (const [bin, { colour }] of bins) byBin[bin] = apart(colour).indexOf(Math.min(...apart(colour)));
  const shades = new Uint8Array(gridOf(depth.length, (at) => byBin[binOf(at)]));
  const edges = maskOf(
    depth.length,
    (at) => depth[at] <= 0 || shades[at] !== shades[at + 1] || shades[at] !== shades[at + side],
  );
  return { palette, shades, inset: distanceTo(edges, side).distance };
}

/**
 * The back: broad parts that reach the rim keep their colours, and spread over the face, buttons and lines.
 * @param {ReturnType<typeof shadesOf>} parts
 * @param {Float32Array} depth
 * @param {number} side
 * @returns {Uint8ClampedArray<ArrayBuffer>} RGBA, which is clear where the front's paint goes round the rim
 */
export function backOf({ palette, shades, inset }, depth, side) {
  const { length } = depth;
  const { labels, sizes } = patchesOf(
    maskOf(length, (at) => inset[at] > LINE),
    side,
  );
  const largest = Math.max(...sizes);
  const kept = sizes.map((size) => size === largest);
  // A small part near the rim is a hand or an ear if it has the rim on most sides, and otherwise an eye.
  const deepest = sizes.map(() => 0);
  const roundest = sizes.map(() => 0);
  for (let at = 0; at < length; at++) {
    deepest[labels[at]] = Math.max(deepest[labels[at]], depth[at]);
    roundest[labels[at]] = Math.max(roundest[labels[at]], inset[at]);
  }
  for (let at = 0; at < length; at++) {
    const label = labels[at];
    if (depth[at] > NEAR_RIM) continue;
    if (sizes[label] > largest / 8 || deepest[label] < roundest[label] + 10) kept[label] = true;
  }

  const owners = new Int16Array(length).fill(-1);
  /** @type {number[]} */
  const queue = [];
  for (let at = 0; at < length; at++) {
    if (!labels[at] || !kept[labels[at]]) continue;
    owners[at] = shades[at];
    queue.push(at);
  }
  // Each part first takes back its own edge, and only then what is left.
  for (const ownOnly of [true, false]) {
    let owner = 0;
    const take = (/** @type {number} */ next) => {
      if (owners[next] >= 0 || depth[next] <= 0 || (ownOnly && shades[next] !== owner)) return;
      owners[next] = owner;
      queue.push(next);
    };
    for (const at of queue) {
      owner = owners[at];
      around(at, side, length, take);
    }
  }
  const back = new Uint8ClampedArray(4 * length);
  for (const channel of [0, 1, 2]) {
    const flat = gridOf(length, (at) => palette[owners[at] < 0 ? shades[at] : owners[at]][channel]);
    const smooth = blurred(flat, side, 1, 1);
    for (let at = 0; at < length; at++) back[4 * at + channel] = smooth[at];
  }
  const near = distanceTo(
    maskOf(length, (at) => depth[at] > 9),
    side,
  ).distance;
  for (let at = 0; at < length; at++) {
    back[4 * at + 3] = 255 * Math.min(depth[at] - 3, 8 - near[at]);
  }
  return back;
}
