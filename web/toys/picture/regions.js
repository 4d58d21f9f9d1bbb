// Splits a small copy of a picture into broad regions of even colour, in which thin lines do not count.
import { distanceTo } from "../raster/distance.js";
import { greatest, median } from "../raster/filters.js";
import { around, gridOf, maskOf, patchesOf, quantile } from "../raster/grid.js";

/** @typedef {{data: Uint8ClampedArray, width: number, height: number}} Picture RGBA */

/**
 * @typedef {object} Region
 * @property {Uint8Array} mask
 * @property {number} size in cells
 * @property {number[]} colour
 * @property {number} roughness how far its cells typically stray from its colour, as a share
 * @property {Map<Region, Edge>} edges
 */

/**
 * @typedef {object} Edge where two regions meet
 * @property {number} length
 * @property {number} width of what lies between them, which is broad at a soft shadow's edge
 * @property {number} outlined the share of it that a line runs along
 */

/**
 * @typedef {object} Regions
 * @property {number} step pixels to a cell
 * @property {number} across cells to a row
 * @property {Float32Array[]} colour a grid for each channel, without thin marks
 * @property {Float32Array} marks how much lighter each cell is than that, as a share
 * @property {Region[]} regions the largest first
 */

const CELLS = 160;
/** Marks narrower than this many cells vanish. */
const THIN = 6;
/** A step in brightness, as a share, that uneven light does not make from one cell to the next. */
const STEP = 0.035;
const LEAST_SIZE = 40;
const MOST_REGIONS = 16;
/** Regions that are farther apart than this do not meet. */
const WIDEST_EDGE = 18;

/**
 * @param {Picture} picture opaque
 * @returns {Regions}
 */
export function regionsOf(picture) {
  const step = Math.max(1, Math.round(Math.max(picture.width, picture.height) / CELLS));
  const across = Math.ceil(picture.width / step);
  const small = [0, 1, 2].map((channel) => shrunk(picture, channel, step));
  const colour = small.map((grid) => median(grid, across, THIN));
  const { length } = colour[0];
  const [own, light] = [small, colour].map(([red, green, blue]) =>
    gridOf(length, (at) => (red[at] + green[at] + blue[at]) / 3),
  );
  const marks = gridOf(length, (at) => (own[at] - light[at]) / (light[at] + 20));

  const even = new Uint8Array(length).fill(1);
  for (const grid of colour) {
    const [most, least] = [1, -1].map((sign) => greatest(grid, across, 1, sign));
    for (let at = 0; at < length; at++) if (most[at] - least[at] > 2 * STEP * grid[at] + 2) even[at] = 0;
  }
  const { labels, sizes } = patchesOf(even, across);
  const strays = marks.map(Math.abs);
  const regions = [...sizes.keys()]
    .filter((label) => sizes[label] >= LEAST_SIZE)
    .sort((one, other) => sizes[other] - sizes[one])
    .slice(0, MOST_REGIONS)
    .map((label) => {
      const mask = maskOf(length, (at) => labels[at] === label);
      const typical = colour.map((grid) => quantile(grid, 0.5, mask));
      return {
        mask,
        size: sizes[label],
        colour: typical,
        roughness: quantile(strays, 0.5, mask),
        edges: new Map(),
      };
    });
  measureEdges(regions, own, light, across);
  return { step, across, colour, marks, regions };
}

/**
 * @param {Picture} picture
 * @param {number} channel
 * @param {number} step
 */
function shrunk({ data, width, height }, channel, step) {
  const across = Math.ceil(width / step);
  return gridOf(across * Math.ceil(height / step), (at) => {
    const [left, top] = [(at % across) * step, Math.floor(at / across) * step];
    const [right, bottom] = [Math.min(left + step, width), Math.min(top + step, height)];
    let sum = 0;
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) sum += data[4 * (y * width + x) + channel];
    return sum / (right - left) / (bottom - top);
  });
}

/**
 * @param {Region[]} regions whose `edges` are filled in
 * @param {Float32Array} own each cell's brightness
 * @param {Float32Array} light the same without thin marks
 * @param {number} across
 */
function measureEdges(regions, own, light, across) {
  const owners = Array.from(own, (_, at) => regions.find(({ mask }) => mask[at]));
  const { distance, nearest } = distanceTo(
    maskOf(own.length, (at) => owners[at]),
    across,
  );
  const darkest = greatest(own, across, 2, -1);
  for (let at = 0; at < own.length; at++) {
    around(at, across, own.length, (next) => {
      const [one, other] = [owners[nearest[at]], owners[nearest[next]]];
      const width = distance[at] + distance[next];
      if (!one || !other || one === other || width > WIDEST_EDGE) return;
      const edge = one.edges.get(other) ?? { length: 0, width: 0, outlined: 0 };
      const outlined = darkest[at] < 0.85 * Math.min(light[nearest[at]], light[nearest[next]]);
      edge.length++;
      edge.width += (width - edge.width) / edge.length;
      edge.outlined += (Number(outlined) - edge.outlined) / edge.length;
      one.edges.set(other, edge);
    });
  }
}
