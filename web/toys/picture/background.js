// Works out a surface's colour at each pixel, as if nothing were drawn on it.
import { depthIn, distanceTo } from "../raster/distance.js";
import { enlarged, greatest } from "../raster/filters.js";
import { gridOf, maskOf, total } from "../raster/grid.js";

/** @import { Picture, Regions } from "./regions.js" */

/** How far from a shadow's edge its place is in doubt, in cells: where the surface shows, and where not. */
const DOUBT = { bare: 3, hidden: 8 };
/** The light changes by more than this share near a shadow's edge. */
const STEEP = 0.1;
/** Lines narrower than twice this, in pixels, are not taken for that edge. */
const CLOSING = 6;
/** A sheet's own edge and the thin shadow along it lie within this many cells. */
const INSET = 2;

/**
 * @param {Picture} picture opaque
 * @param {Regions} regions
 * @param {import("./surfaces.js").Surface} surface
 * @returns {{colour: Float32Array[], page: Uint8Array, isPaper: boolean}}
 *   `colour` is a grid for each channel. Marks on paper are darker than it.
 */
export function backgroundOf(picture, { colour, marks, across, step }, surface) {
  const { bare } = surface;
  const lighter = total(marks.map((mark, at) => (bare[at] && Math.abs(mark) > 0.1 ? mark : 0))) > 0;
  const [least, most] = [Math.min(...surface.colour), Math.max(...surface.colour)];
  const isPaper = least > 0.4 * most && (most > 150 || (most > 60 && !lighter));

  const { nearest } = distanceTo(bare, across);
  const colours = colour.map((grid, channel) => {
    const carried = grid.map((_, at) => grid[nearest[at]]);
    const [low, high] = [-1, 1].map((sign) => {
      const [near, far] = [DOUBT.bare, DOUBT.hidden].map((radius) => greatest(carried, across, radius, sign));
      return near.map((value, at) => (bare[at] ? value : far[at]));
    });
    const background = enlarged(carried, across, step, picture);
    const steep = maskOf(bare.length, (at) => surface.page[at] && high[at] - low[at] > STEEP * high[at]);
    if (!steep.includes(1)) return background;

    // The cells are too coarse for a shadow's edge, so there the pixels say where it runs.
    const { data, width, height } = picture;
    const own = gridOf(width * height, (at) => data[4 * at + channel]);
    const sign = isPaper ? 1 : -1;
    const unmarked = greatest(greatest(own, width, CLOSING, sign), width, CLOSING, -sign);
    for (let at = 0; at < own.length; at++) {
      const cell = Math.floor(at / width / step) * across + Math.floor((at % width) / step);
      if (steep[cell]) background[at] = Math.min(Math.max(0.99 * unmarked[at], low[cell]), high[cell]);
    }
    return background;
  });
  const inset = enlarged(depthIn(surface.page, across), across, step, picture);
  return { colour: colours, page: maskOf(inset.length, (at) => inset[at] > INSET), isPaper };
}
