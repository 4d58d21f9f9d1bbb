import { distanceTo } from "./distance.js";
import { around, onBorder } from "./grid.js";

/** The label of the area that reaches the border. Walls have -1. */
export const OUTSIDE = 0;

/**
 * @callback Passage
 * @param {number} middle the cell in the middle of a gap
 * @param {number} wall the nearest cell of one of its sides
 * @param {number} room half the width of the smaller area that it leads to
 * @returns {boolean}
 */

/**
 * Labels the areas between walls, as a person sees them: an outline that is nearly closed counts as closed.
 * Areas grow from their widest places, and where two meet in a narrow gap they stay two.
 * @param {Uint8Array} walls
 * @param {number} width
 * @param {object} options
 * @param {number} options.gap the widest that is closed, in cells
 * @param {number} options.ratio how many times wider than its gap an area must be
 * @param {Passage} [options.isPassage] keeps open a gap that was never part of a line
 */
export function areasOf(walls, width, { gap, ratio, isPassage }) {
  const { length } = walls;
  const { distance, nearest } = distanceTo(walls, width);
  const labels = new Int32Array(length).fill(-1);
  const parents = [OUTSIDE];
  const widest = [Infinity];
  /** Two areas first meet in the middle of their widest gap, which decides for the rest. */
  const apart = new Set();
  const rootOf = (/** @type {number} */ label) => {
    while (parents[label] !== label) label = parents[label] = parents[parents[label]];
    return label;
  };

  let [at, own, highest] = [0, -1, 0];
  const climb = (/** @type {number} */ next) => {
    if (labels[next] < 0 || distance[next] <= highest) return;
    own = labels[next];
    highest = distance[next];
  };
  const join = (/** @type {number} */ label) => {
    const one = rootOf(own);
    const other = rootOf(label);
    if (one === other) return;
    const pair = Math.min(one, other) * length + Math.max(one, other);
    if (apart.has(pair)) return;
    const room = Math.min(widest[one], widest[other]);
    const narrow = 2 * distance[at] <= gap && room >= ratio * distance[at];
    if (narrow && !isPassage?.(at, nearest[at], room)) return void apart.add(pair);
    // The older label is the wider area.
    parents[Math.max(one, other)] = Math.min(one, other);
  };
  const meet = (/** @type {number} */ next) => labels[next] >= 0 && join(labels[next]);

  for (at of farthestFirst(distance)) {
    if (walls[at]) break;
    own = -1;
    highest = 0;
    around(at, width, length, climb);
    if (own < 0) {
      own = parents.push(parents.length) - 1;
      widest.push(distance[at]);
    }
    labels[at] = own;
    around(at, width, length, meet);
    if (onBorder(at, width, length)) join(OUTSIDE);
  }
  return labels.map((label) => (label < 0 ? label : rootOf(label)));
}

/**
 * A counting sort, to a quarter of a cell.
 * @param {Float32Array} distance
 */
function farthestFirst(distance) {
  const RANKS = 4096;
  const rank = (/** @type {number} */ at) => Math.max(0, RANKS - 1 - Math.floor(distance[at] * 4));
  const starts = new Int32Array(RANKS + 1);
  for (let at = 0; at < distance.length; at++) starts[rank(at) + 1]++;
  for (let place = 1; place <= RANKS; place++) starts[place] += starts[place - 1];
  const order = new Int32Array(distance.length);
  for (let at = 0; at < distance.length; at++) order[starts[rank(at)]++] = at;
  return order;
}
