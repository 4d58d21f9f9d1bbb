// Sums on grids of numbers, which are flat arrays of rows of `width`. A mask is a grid of 0 and 1.
import { clamp } from "../../kit/base/clamp.js";

/**
 * @param {number} length
 * @param {(at: number) => unknown} holds
 */
export function maskOf(length, holds) {
  const mask = new Uint8Array(length);
  for (let at = 0; at < length; at++) mask[at] = holds(at) ? 1 : 0;
  return mask;
}

/**
 * @param {number} length
 * @param {(at: number) => number} value
 */
export function gridOf(length, value) {
  const grid = new Float32Array(length);
  for (let at = 0; at < length; at++) grid[at] = value(at);
  return grid;
}

/** @param {ArrayLike<number>} grid */
export function total(grid) {
  let sum = 0;
  for (let at = 0; at < grid.length; at++) sum += grid[at];
  return sum;
}

/** @param {Float32Array} grid */
export const peak = (grid) => grid.reduce((most, value) => Math.max(most, value), -Infinity);

/**
 * The value that a share of a grid's lie below, from a sample of those that a mask has.
 * @param {Float32Array} grid
 * @param {number} share
 * @param {ArrayLike<number>} [mask]
 */
export function quantile(grid, share, mask) {
  const some = [];
  const stride = grid.length > 100_000 ? 13 : 1;
  for (let at = 0; at < grid.length; at += stride) if (!mask || mask[at]) some.push(grid[at]);
  return Float32Array.from(some).sort()[Math.floor(share * some.length)] ?? 0;
}

/**
 * The value between cells, whose middles lie at halves.
 * @param {ArrayLike<number>} grid
 * @param {number} width
 * @param {number} x
 * @param {number} y
 */
export function sample(grid, width, x, y) {
  const across = clamp(x - 0.5, 0, width - 1.001);
  const down = clamp(y - 0.5, 0, grid.length / width - 1.001);
  const at = Math.floor(down) * width + Math.floor(across);
  const [right, low] = [across % 1, down % 1];
  const above = grid[at] * (1 - right) + grid[at + 1] * right;
  return above * (1 - low) + (grid[at + width] * (1 - right) + grid[at + width + 1] * right) * low;
}

/**
 * Visits the cells beside, above and below one.
 * @param {number} at
 * @param {number} width
 * @param {number} length
 * @param {(neighbour: number) => void} visit
 */
export function around(at, width, length, visit) {
  const x = at % width;
  if (x > 0) visit(at - 1);
  if (x < width - 1) visit(at + 1);
  if (at >= width) visit(at - width);
  if (at < length - width) visit(at + width);
}

/**
 * @param {number} at
 * @param {number} width
 * @param {number} length
 */
export const onBorder = (at, width, length) => at < width || at >= length - width || (at + 1) % width < 2;

/**
 * The cells of a grid's outermost rows and columns.
 * @param {number} width
 * @param {number} length
 */
export function borderOf(width, length) {
  const cells = [];
  for (let x = 0; x < width; x++) cells.push(x, length - 1 - x);
  for (let at = width; at < length - width; at += width) cells.push(at, at + width - 1);
  return cells;
}

/** @param {Uint8Array} mask */
export const inverted = (mask) => mask.map((set) => 1 - set);

/**
 * Numbers the connected patches of a mask from 1. `sizes[0]` is 0.
 * @param {ArrayLike<number>} mask
 * @param {number} width
 * @param {(one: number, other: number) => boolean} [joined] whether two neighbours belong together
 */
export function patchesOf(mask, width, joined) {
  const labels = new Int32Array(mask.length);
  const queue = new Int32Array(mask.length);
  const sizes = [0];
  let [at, queued] = [0, 0];
  const reach = (/** @type {number} */ next) => {
    if (labels[next] || !mask[next] || (joined && !joined(at, next))) return;
    labels[next] = sizes.length;
    queue[queued++] = next;
  };
  for (let first = 0; first < mask.length; first++) {
    if (labels[first] || !mask[first]) continue;
    labels[first] = sizes.length;
    queue[0] = first;
    queued = 1;
    for (let done = 0; done < queued; done++) {
      at = queue[done];
      around(at, width, mask.length, reach);
    }
    sizes.push(queued);
  }
  return { labels, sizes };
}

/**
 * A mask with all that it surrounds.
 * @param {Uint8Array} mask
 * @param {number} width
 */
export function withHoles(mask, width) {
  const { labels, sizes } = patchesOf(inverted(mask), width);
  const open = new Uint8Array(sizes.length);
  for (const at of borderOf(width, mask.length)) open[labels[at]] = 1;
  return maskOf(mask.length, (at) => mask[at] || !open[labels[at]]);
}

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * The box round a mask's cells, as its edges.
 * @param {ArrayLike<number>} mask
 * @param {number} width
 */
export function boxOf(mask, width) {
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let at = 0; at < mask.length; at++) {
    if (!mask[at]) continue;
    box.left = Math.min(box.left, at % width);
    box.right = Math.max(box.right, (at % width) + 1);
    box.bottom = Math.floor(at / width) + 1;
    box.top = Math.min(box.top, box.bottom - 1);
  }
  return box.right ? box : undefined;
}
