// Finds the marks on a surface, and their colours as they would be on white paper in an even light.
import { clamp } from "../../kit/base/clamp.js";
import { blurred, greatest } from "../raster/filters.js";
import { maskOf, patchesOf, quantile } from "../raster/grid.js";
import { rulingsOf } from "./rulings.js";

/** @import { Picture } from "./regions.js" */

/**
 * @typedef {object} Ink
 * @property {Uint8Array} mask
 * @property {Float32Array} strength from 0 to 1
 * @property {Uint8Array} [page] where it was looked for
 * @property {() => Uint8ClampedArray<ArrayBuffer>} colours RGBA, made anew for each call
 * @property {"paper" | "colour" | "nothing"} on
 */

/** How much a channel must differ from the background to be ink, and to carry a line on: less on clean paper. */
const INK = { sure: 0.16, faint: 0.11, faintest: 0.03 };
/** What is this faint beside a bold line, and this near in pixels, is its blur or the paper's stain. */
const HALO = { share: 0.2, within: 12 };

/**
 * @param {Picture} picture opaque
 * @param {ReturnType<typeof import("./background.js").backgroundOf>} background
 * @returns {Ink}
 */
export function inkOn({ data, width }, { colour, page, isPaper }) {
  const { length } = page;
  const contrast = new Float32Array(length);
  for (const [channel, grid] of colour.entries()) {
    for (let at = 0; at < length; at++) {
      const darker = grid[at] - data[4 * at + channel];
      const differs = isPaper ? Math.max(darker, -darker / 2) / (grid[at] + 1) : Math.abs(darker) / 255;
      if (page[at] && differs > contrast[at]) contrast[at] = differs;
    }
  }
  const rulings = rulingsOf(contrast, page, width);
  const smooth = blurred(
    contrast.map((value, at) => (rulings[at] ? 0 : value)),
    width,
    1,
    1,
  );
  const grain = quantile(smooth, 0.6, page);
  // What is left of printed lines would pass for faint pencil.
  const ruled = rulings.includes(1);
  const faint = ruled ? INK.faint : Math.min(INK.faintest + 3 * grain, INK.faint);
  const strongest = greatest(smooth, width, HALO.within);
  const marked = maskOf(length, (at) => smooth[at] > Math.max(faint, HALO.share * strongest[at]));
  // A pencil line skips over the paper's grain.
  const { labels, sizes } = patchesOf(ruled ? marked : greatest(marked, width, 2), width);
  const sure = sizes.map(() => 0);
  for (let at = 0; at < length; at++) if (smooth[at] > INK.sure) sure[labels[at]]++;
  const mask = maskOf(length, (at) => marked[at] && sure[labels[at]] >= 4);

  // The paper's grain goes, and pale pencil gains strength. Clip art has no grain, and keeps its pastels.
  const boost = clamp((grain > 0.001 ? 0.75 : 0.4) / quantile(contrast, 0.7, mask), 1, 3);
  const nearInk = greatest(mask, width, 1);
  const strength = new Float32Array(length);
  const cover = new Float32Array(length);
  for (let at = 0; at < length; at++) {
    if (rulings[at] || !(nearInk[at] || smooth[at] > INK.faint)) continue;
    strength[at] = Math.min(Math.max((2 * contrast[at]) / faint - 1.2, 0), 1);
    cover[at] = Math.min(1.3 * boost * contrast[at], 1) * strength[at];
  }
  function colours() {
    // On a dark or coloured background, the figure's colours are its own.
    const pixels = new Uint8ClampedArray(data);
    for (let at = 0; isPaper && at < length; at++) {
      for (let channel = 0; channel < 3; channel++) {
        const share = Math.min(data[4 * at + channel] / (colour[channel][at] + 1), 1);
        pixels[4 * at + channel] = strength[at] ? 255 * share ** (boost * strength[at]) : 255;
      }
    }
    return pixels;
  }
  return { mask, strength: cover, page, colours, on: isPaper ? "paper" : "colour" };
}

/**
 * Whatever is not transparent.
 * @param {Picture} picture
 * @returns {Ink}
 */
export function inkOnNothing({ data }) {
  const alpha = new Float32Array(data.length / 4).map((_, at) => data[4 * at + 3]);
  // Thin lines, once scaled down, are nowhere opaque.
  const full =
    quantile(
      alpha,
      0.8,
      maskOf(alpha.length, (at) => alpha[at] > 24),
    ) || 255;
  const strength = alpha.map((value) => Math.min(value / full, 1));
  const solid = full > 250 ? 0.5 : 0.25;
  return {
    mask: maskOf(alpha.length, (at) => strength[at] >= solid),
    strength,
    colours: () => new Uint8ClampedArray(data),
    on: "nothing",
  };
}
