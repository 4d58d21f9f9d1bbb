// Finds what a figure could be drawn on: paper with its shadows, a board, a table, a window's margin.

import { greatest } from "../raster/filters.js";
import { borderOf, inverted, maskOf, patchesOf, total } from "../raster/grid.js";
import { angularity, hullOf, maskIn } from "../raster/hull.js";

/** @import { Region, Regions } from "./regions.js" */

/**
 * @typedef {object} Surface its masks are in cells
 * @property {Uint8Array} bare where it shows
 * @property {Uint8Array} page all of it, with whatever is drawn on it
 * @property {number} size of the page
 * @property {number[]} colour in the best light
 * @property {number} roughness
 * @property {number} border its share of the picture's border
 * @property {boolean} isSheet whether it has a sheet's straight sides
 */

/** A surface grows from a region with this share of the picture. */
const LEAST_SHARE = 0.025;
/** A shadow leaves this much of the light, and of blue between these many times as much as of red. */
const SHADOW = { darkest: 0.22, warmest: 0.87, coolest: 1.3, softEdge: 4.5 };
/** The square of the length along which a region meets a page's rim, over its area. */
const CONTACT = { shadow: 0.05, table: 4 };
/** Half the widest gap between a surface's regions, in cells. */
const SEAM = 8;
const SHEET = { whole: 0.92, cutOff: 0.975, bareRim: 0.6 };

/**
 * The largest first.
 * @param {Regions} regions
 * @returns {Surface[]}
 */
export function surfacesOf({ regions, across }) {
  /** @type {Region[][]} */
  const groups = [];
  for (const seed of regions) {
    if (seed.size < LEAST_SHARE * seed.mask.length || groups.flat().includes(seed)) continue;
    groups.push(withShadows(seed, regions, across));
  }
  return groups.map((group) => surfaceOf(group, across)).sort((one, other) => other.size - one.size);
}

/**
 * A region, and the others that are the same thing in another light.
 * @param {Region} seed
 * @param {Region[]} regions
 * @param {number} across
 */
function withShadows(seed, regions, across) {
  const group = [seed];
  const border = borderOf(across, seed.mask.length);
  const atBorder = (/** @type {Region} */ { mask }) => border.some((at) => mask[at]);
  // In a screenshot, a photo ends where a flat margin begins.
  const margins = regions.filter((region) => region.roughness === 0 && atBorder(region));
  const atEdge = (/** @type {Region} */ region) =>
    atBorder(region) || (region.roughness > 0 && margins.some(({ edges }) => edges.has(region)));
  for (const member of group) {
    for (const region of regions) {
      if (group.includes(region) || !differInLight(region.colour, member.colour)) continue;
      // A figure that reaches an edge cuts its background in pieces.
      const alike = Math.abs(total(region.colour) / (total(member.colour) + 1) - 1) < 0.07;
      const joined = member.edges.has(region) && !surrounds(region, member, across);
      const cutOff = alike && (joined || (atEdge(member) && atEdge(region))) && !isRougher(region, member);
      if (cutOff || isShadow(region, member, group, across)) group.push(region);
    }
  }
  return group;
}

/**
 * Whether two colours could be one, in light and in shade.
 * @param {...number[]} colours
 */
function differInLight(...colours) {
  const [dark, light] = colours.toSorted((one, other) => total(one) - total(other));
  const [red, green, blue] = dark.map((value, channel) => (value + 4) / (light[channel] + 4));
  const even = Math.abs(Math.log(green ** 2 / red / blue)) < 0.15;
  return even && green > SHADOW.darkest && blue > SHADOW.warmest * red && blue < SHADOW.coolest * red;
}

/** @type {(region: Region, other: Region) => boolean} as stone or wood is beside paper */
const isRougher = (region, other) => region.roughness > 2.2 * other.roughness + 0.015;

/** @type {(outer: Region, inner: Region, across: number) => boolean} */
function surrounds(outer, inner, across) {
  const round = pageOf([outer], across);
  return total(inner.mask.map((set, at) => set & round[at])) > 0.9 * inner.size;
}

/**
 * A shadow comes in from a side, or has a soft edge. Grey paint does neither, and a table lies all round.
 * @param {Region} region
 * @param {Region} beside
 * @param {Region[]} group
 * @param {number} across
 */
function isShadow(region, beside, group, across) {
  const edge = beside.edges.get(region);
  if (!edge || edge.length < 10 || edge.outlined > 0.6) return false;
  if (surrounds(region, beside, across)) return false;
  if (isRougher(region, beside)) return false;
  if (edge.width > SHADOW.softEdge && edge.outlined < 0.3) return true;
  // No photo is pure white, so on that a grey shape with limbs is clip art.
  const [one, other] = [region, beside].toSorted((a, b) => total(a.colour) - total(b.colour));
  if (Math.min(...other.colour) > 252 && one.size < 0.75 * total(pageOf([one], across))) return false;
  const rim = rimOf(pageOf([...group, region], across), across, 3);
  const contact = total(rim.map((set, at) => set & region.mask[at])) / 2;
  return contact ** 2 > region.size * CONTACT.shadow;
}

/**
 * @param {Region[]} group
 * @param {number} across
 * @returns {Surface}
 */
function surfaceOf(group, across) {
  const bare = unionOf(group);
  const { length } = bare;
  // Regions stop a cell short of their edges.
  const shown = new Uint8Array(greatest(bare, across, 1));
  const hull = hullOf(shown, across);
  const whole = maskIn(hull, across, length);
  const rim = rimOf(whole, across, 2);

  // What lies along the rim and does not reach far in is the table, seen past a curled edge.
  const solid = greatest(greatest(shown, across, SEAM), across, SEAM, -1);
  const { labels, sizes } = patchesOf(
    maskOf(length, (at) => whole[at] && !solid[at]),
    across,
  );
  const contact = sizes.map(() => 0);
  for (let at = 0; at < length; at++) contact[labels[at]] += rim[at] / 2;
  const page = maskOf(
    length,
    (at) => whole[at] && (solid[at] || contact[labels[at]] ** 2 < CONTACT.table * sizes[labels[at]]),
  );

  const border = borderOf(across, length);
  const atBorder = border.filter((at) => shown[at]).length / border.length;
  const straight = angularity(hull, 4) > SHEET.whole || (atBorder > 0 && angularity(hull, 7) > SHEET.cutOff);
  const bareRim = total(rim.map((set, at) => set & shown[at])) / total(rim);
  const [{ roughness }] = group;
  const colour = group
    .map((region) => region.colour)
    .reduce((one, other) => (total(other) > total(one) ? other : one));
  const isSheet = straight && bareRim > SHEET.bareRim;
  return { bare, page, size: total(page), colour, roughness, border: atBorder, isSheet };
}

/** @param {Region[]} group */
function unionOf(group) {
  const union = new Uint8Array(group[0].mask.length);
  for (const { mask } of group) for (let at = 0; at < mask.length; at++) union[at] |= mask[at];
  return union;
}

/**
 * @param {Region[]} group
 * @param {number} across
 */
const pageOf = (group, across) => maskIn(hullOf(unionOf(group), across), across, group[0].mask.length);

/**
 * The cells of a page that lie near its edge, or near the picture's.
 * @param {Uint8Array} page
 * @param {number} across
 * @param {number} depth
 */
function rimOf(page, across, depth) {
  const outside = inverted(page);
  for (const at of borderOf(across, page.length)) outside[at] = 1;
  const near = greatest(outside, across, depth);
  return maskOf(page.length, (at) => page[at] && near[at]);
}
