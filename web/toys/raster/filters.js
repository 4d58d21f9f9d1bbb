// Each cell of a grid is replaced by something of the square round it.
import { clamp } from "../../kit/base/clamp.js";

/**
 * The mean of the square round each cell. More passes make it rounder.
 * @param {ArrayLike<number>} grid
 * @param {number} width
 * @param {number} radius
 */
export function blurred(grid, width, radius, passes = 2) {
  let values = new Float32Array(grid);
  let along = width;
  // Each sweep writes its rows as columns, so two make a pass.
  for (let sweep = 0; sweep < 2 * passes; sweep++) {
    const rows = values.length / along;
    const turned = new Float32Array(values.length);
    for (let row = 0; row < rows; row++) {
      const start = row * along;
      let sum = 0;
      for (let x = -radius; x <= radius; x++) sum += values[start + Math.min(Math.max(x, 0), along - 1)];
      for (let x = 0; x < along; x++) {
        turned[x * rows + row] = sum / (2 * radius + 1);
        sum += values[start + Math.min(x + radius + 1, along - 1)] - values[start + Math.max(x - radius, 0)];
      }
    }
    [values, along] = [turned, rows];
  }
  return values;
}

/**
 * The greatest value in the square round each cell, or with a `sign` of -1 the least.
 * @param {ArrayLike<number>} grid
 * @param {number} width
 * @param {number} radius
 */
export function greatest(grid, width, radius, sign = 1) {
  let values = new Float32Array(grid);
  for (const along of [width, grid.length / width]) {
    const rows = values.length / along;
    const turned = new Float32Array(values.length);
    for (let row = 0; row < rows; row++) {
      const start = row * along;
      // Only when the best leaves the window is it sought again.
      let best = -1;
      for (let x = 0; x < along; x++) {
        const first = start + Math.max(x - radius, 0);
        const last = start + Math.min(x + radius, along - 1);
        let next = last;
        if (best < first) best = next = first;
        for (; next <= last; next++) if (sign * values[next] >= sign * values[best]) best = next;
        turned[x * rows + row] = values[best];
      }
    }
    values = turned;
  }
  return values;
}

/**
 * The median of the square round each cell, which drops thin marks and keeps broad edges where they are.
 * It slides a histogram along each row (Huang's method), so values must lie from 0 to 255.
 * @param {Float32Array} grid
 * @param {number} width
 * @param {number} radius
 */
export function median(grid, width, radius) {
  const levels = new Uint8ClampedArray(grid);
  const height = grid.length / width;
  const medians = new Float32Array(grid.length);
  const counts = new Int32Array(256);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [Math.max(y - radius, 0), Math.min(y + radius, height - 1)];
    let [level, below, size] = [0, 0, 0];
    const count = (/** @type {number} */ x, /** @type {number} */ change) => {
      for (let at = top * width + x; at <= bottom * width + x; at += width) {
        counts[levels[at]] += change;
        size += change;
        if (levels[at] < level) below += change;
      }
    };
    counts.fill(0);
    for (let x = -radius; x < width; x++) {
      if (x + radius < width) count(x + radius, 1);
      if (x > radius) count(x - radius - 1, -1);
      while (2 * below > size) below -= counts[--level];
      while (2 * (below + counts[level]) <= size) below += counts[level++];
      if (x >= 0) medians[y * width + x] = level;
    }
  }
  return medians;
}

/**
 * A grid with `step` cells in place of each, along both sides, and smooth between them.
 * @param {ArrayLike<number>} grid
 * @param {number} across its width
 * @param {number} step
 * @param {{width: number, height: number}} size of the result
 */
export function enlarged(grid, across, step, { width, height }) {
  const places = (/** @type {number} */ count, /** @type {number} */ cells) =>
    Float32Array.from({ length: count }, (_, at) => clamp((at + 0.5) / step - 0.5, 0, cells - 1.001));
  const [columns, rows] = [places(width, across), places(height, grid.length / across)];
  const large = new Float32Array(width * height);
  const line = new Float32Array(across);
  for (let y = 0; y < height; y++) {
    const [start, down] = [Math.floor(rows[y]) * across, rows[y] - Math.floor(rows[y])];
    for (let x = 0; x < across; x++) line[x] = grid[start + x] * (1 - down) + grid[start + across + x] * down;
    for (let x = 0; x < width; x++) {
      const left = Math.floor(columns[x]);
      large[y * width + x] = line[left] + (line[left + 1] - line[left]) * (columns[x] - left);
    }
  }
  return large;
}
