// Works out what lies behind the figure: its colour at each pixel, and where it ends and the table begins.
import { depthIn, distanceTo } from "../raster/distance.js";
import {
  blurred,
  greatest,
  gridOf,
  maskOf,
  onBorder,
  patchesOf,
  sample,
  total,
  withHoles,
} from "../raster/grid.js";

/** @typedef {{data: Uint8ClampedArray, width: number, height: number}} Picture RGBA */

/** The ground is worked out on a smaller copy, with this many cells on its longer side. */
const CELLS = 160;
/** Marks narrower than twice this vanish from the paper's own brightness. */
const CLOSING = 9;
/** A step in brightness, as a share, that no shadow makes from one cell to the next. */
const EDGE = 0.045;
const PLAIN = { tolerance: 9, shareOfBorder: 0.7 };
const SHEET = { shareOfPicture: 0.15, shareOfRectangle: 0.84 };

/**
 * @param {Picture} picture opaque
 * @returns {{colour: Float32Array[], page: Uint8Array}} `colour` is a grid for each channel
 */
export function groundOf(picture) {
  const { width, height } = picture;
  const step = Math.max(1, Math.round(Math.max(width, height) / CELLS));
  const across = Math.ceil(width / step);
  const small = [0, 1, 2].map((channel) => shrunk(picture, channel, step));
  const closed = small.map((grid) => greatest(greatest(grid, across, CLOSING), across, CLOSING, -1));
  const { length } = closed[0];
  const { labels, sizes } = patchesOf(new Uint8Array(length).fill(1), across, (one, other) =>
    closed.every((grid) => Math.abs(grid[one] - grid[other]) <= EDGE * grid[one] + 2),
  );
  const patches = sizes.map((size) => ({ size, border: 0, colour: [0, 0, 0] }));
  for (const [at, label] of labels.entries()) {
    patches[label].border += Number(onBorder(at, across, length));
    for (const channel of [0, 1, 2]) patches[label].colour[channel] += closed[channel][at] / sizes[label];
  }
  const only = (/** @type {typeof patches[0]} */ patch) =>
    maskOf(length, (at) => patches[labels[at]] === patch);
  const outer = patches.reduce((most, patch) => (patch.border > most.border ? patch : most));
  const sheet = patches.find(
    (patch) =>
      patch.size > SHEET.shareOfPicture * length &&
      total(patch.colour) > 1.1 * total(outer.colour) &&
      Math.min(...patch.colour) > 0.6 * Math.max(...patch.colour) &&
      squareness(withHoles(only(patch), across), across) > SHEET.shareOfRectangle,
  );
  const plain = !sheet && plainColour(small, across);
  if (plain) {
    return {
      colour: plain.map((value) => new Float32Array(width * height).fill(value)),
      page: new Uint8Array(width * height).fill(1),
    };
  }

  const paper = sheet ?? outer;
  const shaded = patches.map(({ colour, border }) => {
    const shares = colour.map((value, channel) => value / paper.colour[channel]);
    return border > 0 && Math.min(...shares) > Math.max(0.5, 0.9 * Math.max(...shares)) && !sheet;
  });
  const bare = maskOf(length, (at) => patches[labels[at]] === paper || shaded[labels[at]]);
  const { nearest } = distanceTo(bare, across);
  const enlarged = (/** @type {Float32Array} */ grid) =>
    gridOf(width * height, (at) =>
      sample(grid, across, ((at % width) + 0.5) / step, (Math.floor(at / width) + 0.5) / step),
    );
  const inset = enlarged(depthIn(withHoles(bare, across), across));
  // Under paint too broad for the closing, the paper round it is carried in.
  const carried = closed.map((grid) =>
    blurred(
      grid.map((_, at) => grid[nearest[at]]),
      across,
      5,
    ),
  );
  return {
    colour: closed.map((grid, channel) =>
      enlarged(grid.map((own, at) => (bare[at] ? own : carried[channel][at]))),
    ),
    page: maskOf(inset.length, (at) => inset[at] > 2.5),
  };
}

/**
 * @param {Picture} picture
 * @param {number} channel
 * @param {number} step
 */
function shrunk({ data, width, height }, channel, step) {
  const across = Math.ceil(width / step);
  return gridOf(across * Math.ceil(height / step), (at) => {
    let sum = 0;
    for (let part = 0; part < step * step; part++) {
      const x = Math.min((at % across) * step + (part % step), width - 1);
      const y = Math.min(Math.floor(at / across) * step + Math.floor(part / step), height - 1);
      sum += data[4 * (y * width + x) + channel];
    }
    return sum / step / step;
  });
}

/**
 * The one colour that most of the border has, as no photograph's does.
 * @param {Float32Array[]} channels
 * @param {number} width
 */
function plainColour(channels, width) {
  const borders = channels.map((grid) => grid.filter((_, at) => onBorder(at, width, grid.length)));
  const colour = borders.map((values) => values.toSorted()[values.length >> 1]);
  const alike = maskOf(borders[0].length, (at) =>
    borders.every((values, channel) => Math.abs(values[at] - colour[channel]) <= PLAIN.tolerance),
  );
  return total(alike) >= PLAIN.shareOfBorder * alike.length ? colour : undefined;
}

/**
 * How much of the smallest rectangle round it a shape fills.
 * @param {Uint8Array} mask
 * @param {number} width
 */
function squareness(mask, width) {
  const cells = [...mask.keys()].filter((at) => mask[at]);
  const extent = (/** @type {number} */ angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const along = Float32Array.from(cells, (at) => (at % width) * cos + Math.floor(at / width) * sin);
    return along.reduce((a, b) => Math.max(a, b)) - along.reduce((a, b) => Math.min(a, b)) + 1;
  };
  const angles = Array.from({ length: 18 }, (_, index) => (index * Math.PI) / 36);
  return cells.length / Math.min(...angles.map((angle) => extent(angle) * extent(angle + Math.PI / 2)));
}
