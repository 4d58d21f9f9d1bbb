// Decides which of a picture's surfaces the figure is on, and finds it there.
import { borderOf, boxOf, total } from "../raster/grid.js";
import { angularity, areaOf, hullOf } from "../raster/hull.js";
import { backgroundOf } from "./background.js";
import { inkOn, inkOnNothing } from "./ink.js";
import { figureOf } from "./pieces.js";
import { regionsOf } from "./regions.js";
import { surfacesOf } from "./surfaces.js";

/** @import { Box } from "../raster/grid.js" */
/** @import { Picture, Regions } from "./regions.js" */
/** @import { Surface } from "./surfaces.js" */

/**
 * @typedef {object} Found
 * @property {import("./ink.js").Ink} ink
 * @property {Uint8Array} mask the figure, which is empty if there is none
 * @property {boolean} isWhole
 * @property {Box} [sheet] round the sheet that it is on, if there is something else round that
 */

/** A figure is really a sheet if its outline is no more than this many times the sheet's area. */
const CUSHION = 1.45;
/** Shares of the picture. Lighter paper that is this large is a sheet, whatever lies round it. */
const SHEET = { least: 0.05, plainly: 0.12 };
const ROUGH = 0.015;

/**
 * @param {Picture} picture
 * @param {number[]} [tapped] pixels that the player says are background
 * @returns {Found | undefined} undefined if nothing in it is even enough to be drawn on
 */
export function findFigure(picture, tapped = []) {
  const { data, width } = picture;
  const border = borderOf(width, data.length / 4);
  if (border.filter((at) => data[4 * at + 3] < 128).length < border.length / 3)
    return onSurface(flattened(picture, [255, 255, 255]), tapped);

  const ink = inkOnNothing(picture);
  // A screenshot of a window, or a photo that has been turned.
  if (isOblong(ink.mask, width)) {
    const inside = onSurface(flattened(picture, [255, 0, 255]), tapped);
    if (inside?.isWhole && total(inside.mask) < 0.7 * total(ink.mask)) return inside;
  }
  return { ink, ...figureOf(ink, width) };
}

/**
 * From the outermost surface inwards.
 * @param {Picture} picture opaque
 * @param {number[]} tapped
 * @returns {Found | undefined}
 */
function onSurface(picture, tapped) {
  const regions = regionsOf(picture);
  const { across, step } = regions;
  const cellOf = (/** @type {number} */ at) =>
    Math.floor(at / picture.width / step) * across + Math.floor((at % picture.width) / step);
  const surfaces = surfacesOf(regions);
  if (surfaces.length === 0) return undefined;
  /** @type {Map<Surface, Found>} */
  const tried = new Map();
  const on = (/** @type {Surface} */ surface) => {
    const found = tried.get(surface) ?? figureOn(picture, regions, surface);
    tried.set(surface, found);
    return found;
  };

  /** @type {(surface: Surface, outer: Surface) => boolean} */
  function holdsTheFigure(surface, outer) {
    const share = surface.size / surface.page.length;
    if (share < SHEET.least) return false;
    const onATable = share > SHEET.plainly && isLighterPaper(surface, outer);
    // Where nothing is rough it is no photo, and a white square with a face is a figure.
    if (onATable && surface.isSheet && outer.roughness + surface.roughness > 0) return true;
    // A strip of patterned table, beside paper that fills most of the picture.
    if (surface.roughness > ROUGH + 4 * outer.roughness && isLighterPaper(outer, surface)) return false;
    if (share > SHEET.plainly && tapped.some((at) => surface.bare[cellOf(at)]))
      return on(surface).mask.includes(1);
    if (onATable && (surface.isSheet || outer.roughness > ROUGH)) return on(surface).isWhole;
    const cushion = isOblong(on(outer).mask, picture.width);
    if (!(cushion || surface.isSheet) || !on(surface).isWhole) return false;
    return cushion || isRatherOn(on(surface), on(outer), surface.size * step ** 2, picture.width);
  }
  return on(surfaces.reduce((outer, surface) => (holdsTheFigure(surface, outer) ? surface : outer)));
}

/**
 * @param {Surface} sheet
 * @param {Surface} table
 */
const isLighterPaper = ({ colour }, table) =>
  total(colour) > 1.1 * total(table.colour) && Math.min(...colour) > 0.6 * Math.max(...colour);

/**
 * Whether a sheet's figure is a better one than what stands out from the surface round the sheet.
 * @param {Found} inner
 * @param {Found} outer
 * @param {number} area the sheet's, in pixels
 * @param {number} width
 */
function isRatherOn(inner, outer, area, width) {
  const size = total(inner.mask);
  const shared = total(inner.mask.map((set, at) => set & outer.mask[at]));
  if (shared < size / 2) return size > total(outer.mask) / 4;
  // A square body has limbs that stand out from it.
  return areaOf(hullOf(outer.mask, width)) < CUSHION * area;
}

/**
 * @param {Uint8Array} mask
 * @param {number} width
 */
function isOblong(mask, width) {
  const hull = hullOf(mask, width);
  return angularity(hull, 4) > 0.96 && total(mask) > 0.93 * areaOf(hull);
}

/**
 * @param {Picture} picture
 * @param {Regions} regions
 * @param {Surface} surface
 * @returns {Found}
 */
function figureOn(picture, regions, surface) {
  const background = backgroundOf(picture, regions, surface);
  const ink = inkOn(picture, background);
  const sheet = surface.isSheet && surface.border < 0.5 ? boxOf(background.page, picture.width) : undefined;
  return { ink, sheet, ...figureOf(ink, picture.width) };
}

/**
 * @param {Picture} picture
 * @param {number[]} colour shows where it is transparent
 * @returns {Picture}
 */
function flattened({ data, width, height }, colour) {
  const opaque = new Uint8ClampedArray(data);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 255) continue;
    for (const [channel, under] of colour.entries())
      opaque[at + channel] = under + ((data[at + channel] - under) * data[at + 3]) / 255;
    opaque[at + 3] = 255;
  }
  return { data: opaque, width, height };
}
