// Finds the printed lines of ruled or squared paper.
import { maskOf, total } from "../raster/grid.js";

/** The faintest darkness that can be a line, and how far to its side the paper is bare, in pixels. */
const FAINT = 0.07;
const BESIDE = 4;
const MOST_SLOPE = 1;
/** The slope is found from about this many of the thin marks' pixels. */
const SAMPLES = 2000;
/** Ruled paper has at least this many straight lines across this share of it. */
const RULED = { lines: 4, length: 0.4 };
const LOOKS_ALONG = [-42, -35, -28, -21, -14, -7, 7, 14, 21, 28, 35, 42];

/**
 * A printed line is thin, runs on in its direction, and is no darker than the others. Each pixel is judged
 * by its own surroundings, so that a page may bend a little.
 * @param {Float32Array} darkness from 0 to 1
 * @param {Uint8Array} page
 * @param {number} width
 * @returns {Uint8Array} a mask
 */
export function rulingsOf(darkness, page, width) {
  const { length } = darkness;
  const height = length / width;
  const directions = [
    { along: 1, across: width, long: width, wide: height },
    { along: width, across: 1, long: height, wide: width },
  ].map((axis) => ({ ...axis, ...straightLines(darkness, axis, Math.sqrt(total(page) / length)) }));
  const rulings = new Uint8Array(length);
  if (!directions.some(({ lines }) => lines >= RULED.lines)) return rulings;

  for (const { along, across, long, wide, lines, slope, strength } of directions) {
    for (let at = 0; lines > 0 && at < length; at++) {
      if (darkness[at] < FAINT / 2 || darkness[at] > 1.5 * strength + 0.05) continue;
      const bare = (/** @type {number} */ offset) =>
        !(darkness[at + offset] > Math.max(FAINT, darkness[at] / 2));
      const diagonals = [along + across, along - across, across - along, -along - across];
      if (!diagonals.some((offset) => bare(BESIDE * offset))) continue;
      const [u, v] = [Math.floor(at / along) % long, Math.floor(at / across) % wide];
      let misses = 0;
      for (const far of LOOKS_ALONG) {
        const aside = Math.round(far * slope);
        const there = at + far * along + aside * across;
        if (u + far < 0 || u + far >= long || v + aside < 1 || v + aside >= wide - 1 || !page[there])
          continue;
        const found = Math.max(darkness[there - across], darkness[there], darkness[there + across]);
        if (found < FAINT) misses++;
      }
      if (misses <= 1) rulings[at] = 1;
    }
  }
  return rulings;
}

/**
 * Counts the long lines that run roughly along an axis, at the slope that lines most thin marks up.
 * @param {Float32Array} darkness
 * @param {{along: number, across: number, long: number, wide: number}} axis steps in the grid, and its sides
 * @param {number} reach the page's share of a side
 */
function straightLines(darkness, { along, across, long, wide }, reach) {
  const ridge = maskOf(
    darkness.length,
    (at) =>
      darkness[at] >= darkness[at - across] &&
      darkness[at] > darkness[at + across] &&
      darkness[at] - Math.max(darkness[at - BESIDE * across], darkness[at + BESIDE * across]) > FAINT,
  );
  /** @type {number[]} */
  const cells = [];
  for (let at = 0; at < ridge.length; at++) if (ridge[at]) cells.push(at);
  const us = cells.map((at) => Math.floor(at / along) % long);
  const vs = cells.map((at) => Math.floor(at / across) % wide);
  const rowOf = (/** @type {number} */ index, /** @type {number} */ slope) =>
    Math.floor(vs[index] - slope * us[index] + long);
  const rows = new Int32Array(wide + 2 * long);
  /** @type {(slope: number, stride: number) => number} fills `rows`, and says how well the marks line up */
  const project = (slope, stride) => {
    let score = 0;
    rows.fill(0);
    for (let index = 0; index < cells.length; index += stride) score += rows[rowOf(index, slope)]++;
    return score;
  };
  let [slope, best] = [0, 0];
  for (let tried = -MOST_SLOPE; tried <= MOST_SLOPE; tried += 0.004) {
    const score = project(tried, Math.ceil(cells.length / SAMPLES));
    if (score > best) [slope, best] = [tried, score];
  }
  project(slope, 1);
  const full = maskOf(
    rows.length,
    (row) => total(rows.subarray(row - 3, row + 4)) > (RULED.length * reach * long) / Math.hypot(1, slope),
  );
  const strengths = Float32Array.from(
    cells.filter((_, index) => full[rowOf(index, slope)]),
    (at) => darkness[at],
  ).sort();
  const lines = total(full.map((set, row) => Number(set && !full[row - 1])));
  return { slope, lines, strength: strengths[strengths.length >> 1] ?? 0 };
}
