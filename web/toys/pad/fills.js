// Finds the areas to colour in, as paths. All pictures here are square, and RGBA.

import { clamp } from "../../kit/base/clamp.js";
import { areasOf, OUTSIDE } from "../raster/areas.js";
import { blurred, greatest } from "../raster/filters.js";
import { around, maskOf } from "../raster/grid.js";
import { passagesIn } from "../raster/passages.js";
import { trace } from "../raster/trace.js";
import { PAD } from "./painter.js";

/** Lengths are shares of the pad's side. */
const OUTLINE = { gap: 0.2, ratio: 2.3 };
const LINE_END = 0.08;
const BUCKET = { gap: 0.02, ratio: 4 };
/** Colours nearer than this in RGB are filled together. */
const ALIKE = 42;
/** The share of an outline that must be in the pen's colour for the pen to colour it in. */
const LEAST_OF_OUTLINE = { closed: 0.24, open: 0.45 };

/** @type {(pixels: Uint8ClampedArray, at: number, colour: number[]) => boolean} */
const alike = (pixels, at, [red, green, blue]) =>
  (pixels[4 * at] - red) ** 2 + (pixels[4 * at + 1] - green) ** 2 + (pixels[4 * at + 2] - blue) ** 2 <=
  ALIKE ** 2;

/**
 * What a stroke has just enclosed. A hole that was there before it stays a hole.
 * @param {Uint8ClampedArray} before
 * @param {Uint8ClampedArray} after
 * @param {string} colour the stroke's, as #rrggbb
 */
export function enclosed(before, after, colour) {
  const side = Math.sqrt(after.length / 4);
  const [was, is] = [before, after].map((pixels) => {
    const walls = maskOf(side * side, (at) => pixels[4 * at + 3] > 90);
    const isPassage = passagesIn(walls, side, { reach: LINE_END * side, swelling: 0 });
    return areasOf(walls, side, { ...OUTLINE, gap: OUTLINE.gap * side, isPassage });
  });
  /** @type {number[]} for each area, how many more of its cells were outside than not */
  const votes = [];
  for (let at = 0; at < is.length; at++) {
    if (is[at] > OUTSIDE) votes[is[at]] = (votes[is[at]] ?? 0) + (was[at] === OUTSIDE ? 1 : -1);
  }
  // A whisker that happens to touch a tail is no outline.
  const ink = [1, 3, 5].map((place) => Number.parseInt(colour.slice(place, place + 2), 16));
  const edges = votes.map(() => ({ walls: 0, inked: 0, open: false }));
  for (let at = 0; at < is.length; at++) {
    if (is[at] <= OUTSIDE) continue;
    const edge = edges[is[at]];
    around(at, side, is.length, (next) => {
      edge.open ||= is[next] === OUTSIDE;
      edge.walls += Number(is[next] < 0);
      edge.inked += Number(is[next] < 0 && alike(after, next, ink));
    });
  }
  const meant = edges.map(
    ({ walls, inked, open }, area) =>
      votes[area] > 0 && inked > walls * LEAST_OF_OUTLINE[open ? "open" : "closed"],
  );
  const fresh = maskOf(is.length, (at) => meant[is[at]]);
  return fresh.includes(1) ? pathAround(greatest(fresh, side, 1), side, 0.5) : undefined;
}

/**
 * The area of one colour round a place. Undefined for the bare pad round the drawing.
 * @param {Uint8ClampedArray} pixels
 * @param {number} x
 * @param {number} y
 * @returns {{path: string, where: "under" | "on"} | undefined}
 */
export function areaAt(pixels, x, y) {
  const side = Math.sqrt(pixels.length / 4);
  const cell = (/** @type {number} */ place) => clamp(Math.floor((place * side) / PAD), 0, side - 1);
  const seed = cell(y) * side + cell(x);
  const colour = [...pixels.subarray(4 * seed, 4 * seed + 3)];
  const bare = pixels[4 * seed + 3] <= 90;
  const walls = maskOf(side * side, (at) =>
    bare ? pixels[4 * at + 3] > 90 : pixels[4 * at + 3] <= 90 || !alike(pixels, at, colour),
  );
  const areas = areasOf(walls, side, { ...BUCKET, gap: BUCKET.gap * side });
  if (bare && areas[seed] === OUTSIDE) return undefined;
  const area = maskOf(areas.length, (at) => areas[at] === areas[seed]);
  if (bare) return { path: pathAround(greatest(area, side, 2), side, 0.5), where: "under" };
  return { path: pathAround(area, side, 0.2), where: "on" };
}

/**
 * @param {ArrayLike<number>} mask
 * @param {number} side
 * @param {number} level below a half, the path lies a little outside the mask
 */
function pathAround(mask, side, level) {
  const place = (/** @type {number[]} */ point) =>
    point.map((part) => ((part * PAD) / side).toFixed(1)).join(" ");
  return trace(blurred(mask, side, 1), side, level)
    .map(
      (ring) =>
        `M${ring
          .filter((_, index) => index % 3 === 0)
          .map(place)
          .join("L")}z`,
    )
    .join("");
}
