// A drawn island as a flat map, in its scenery's colours.
import { blurred, enlarged } from "../../../toys/raster/filters.js";
import { trace } from "../../../toys/raster/trace.js";
import { LOOKS } from "../../scene/looks.js";
import { COLUMNS, KINDS, ROWS } from "../island.js";

const SAMPLES_A_CELL = 2;
const SIZE = { width: COLUMNS * SAMPLES_A_CELL, height: ROWS * SAMPLES_A_CELL };

/** From the lowest up: the least kind of cell, the blur's radius, the level to trace, and the paint. */
// biome-ignore format: a table
const BANDS = /** @type {const} */ ([
  [KINDS.land, 4, 0.1, "lagoon"],
  [KINDS.land, 2, 0.14, "shallows"],
  [KINDS.land, 1, 0.42, "drySand"],
  [KINDS.land, 2, 0.8, "lightGrass"],
  [KINDS.land, 5, 0.96, "darkGrass"],
  [KINDS.hill, 1, 0.45, "darkRock"],
  [KINDS.hill, 2, 0.86, "lightRock"],
]);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{cells: Uint8Array, scenery: string}} island
 */
export function paintMap(canvas, { cells, scenery }) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const { paints } = LOOKS[scenery];
  pen.setTransform(canvas.width / SIZE.width, 0, 0, canvas.height / SIZE.height, 0, 0);
  pen.fillStyle = paints.deepSea;
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  for (const [kind, radius, level, paint] of BANDS) {
    const marked = cells.map((cell) => Number(cell >= kind));
    const smooth = blurred(enlarged(marked, COLUMNS, SAMPLES_A_CELL, SIZE), SIZE.width, radius);
    const rings = trace(smooth, SIZE.width, level);
    pen.fillStyle = paints[paint];
    pen.fill(new Path2D(rings.map((ring) => `M${ring.join("L")}z`).join("")), "evenodd");
  }
}
