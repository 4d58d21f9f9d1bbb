// Moulds strokes on the grid into figures with limbs, without a canvas.
import { Box3 } from "three";
import { withLimbs } from "../../../../web/toys/limbs/rig.js";
import { GRID, mould } from "../../../../web/toys/mould/mould.js";
import { painted } from "../strokes.js";

const INK = [200, 90, 40, 255];

/** Each stroke is its width, and then x and y in turn. */
export const pixelsOf = (strokes) =>
  painted(
    GRID,
    ...strokes.map(([width, ...numbers]) => [
      Array.from({ length: numbers.length / 2 }, (_, at) => numbers.slice(2 * at, 2 * at + 2)),
      width,
      INK,
    ]),
  );

export function lifeless(pixels) {
  const { position, normal, uv, corners } = mould(pixels, new Uint8ClampedArray(pixels.length), true);
  const { min, max } = new Box3().setFromArray(position);
  const attributes = {
    position: { array: position, itemSize: 3 },
    normal: { array: normal, itemSize: 3 },
    uv: { array: uv, itemSize: 2 },
  };
  const surface = { look: { roughness: 0.3 }, attributes, full: corners, crowd: corners };
  return { surfaces: [surface], images: new Map(), bounds: [min.toArray(), max.toArray()], drawn: true };
}

/** Edits and tips are on the grid. */
export function alive(figure, edits = []) {
  const rigged = withLimbs(
    figure,
    edits.map(({ x, y, kind }) => ({ x: x / GRID - 0.5, y: 1 - y / GRID, kind })),
  );
  const tips = rigged.skeleton.limbs.map(({ kind, path: [[x, y]] }) => ({
    kind,
    x: (x + 0.5) * GRID,
    y: (1 - y) * GRID,
  }));
  return { ...rigged, tips };
}

// biome-ignore format: a table
export const CREATURES = {
  person: [[52, 128, 42], [54, 128, 95, 128, 145], [14, 40, 140, 110, 88, 146, 88, 216, 140], [18, 98, 234, 114, 160], [18, 158, 234, 142, 160]],
  stick: [[50, 128, 40], [5, 128, 60, 128, 155], [5, 66, 122, 128, 88, 190, 122], [5, 86, 238, 128, 155, 170, 238]],
  horse: [[58, 85, 125, 155, 125], [24, 168, 115, 198, 62, 228, 66], [11, 72, 140, 62, 220], [11, 98, 140, 100, 220], [11, 142, 140, 138, 220], [11, 166, 140, 176, 220], [9, 62, 112, 32, 120, 18, 168]],
  octopus: [[120, 128, 76], ...[0, 1, 2, 3, 4, 5, 6].map((leg) => [11, 86 + 14 * leg, 110, 48 + 27 * leg, 170, 20 + 36 * leg, 230])],
  rabbit: [[112, 128, 148], [22, 104, 100, 96, 26], [22, 152, 100, 160, 26], [22, 106, 190, 102, 232], [22, 150, 190, 154, 232]],
  snake: [[20, 22, 190, 52, 148, 86, 148, 112, 190, 150, 190, 172, 140, 204, 104], [42, 218, 96]],
  blob: [[160, 95, 128, 160, 128]],
};
