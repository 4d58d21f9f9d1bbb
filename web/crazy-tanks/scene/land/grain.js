import { DataTexture, LinearFilter, LinearMipmapNearestFilter, MathUtils, RepeatWrapping } from "three";

const SIZE = 256;

/**
 * Smooth noise that tiles, from about 0 to 1.
 * @param {...[number, number]} octaves each one's cells across the tile, and its weight
 */
function noise(...octaves) {
  const values = new Float32Array(SIZE * SIZE).fill(0.5);
  for (const [cells, weight] of octaves) {
    const turns = Array.from({ length: cells * cells }, () => MathUtils.seededRandom() * 2 * Math.PI);
    const [slopesX, slopesY] = [turns.map(Math.cos), turns.map(Math.sin)];
    for (let at = 0; at < values.length; at++) {
      const x = ((at % SIZE) * cells) / SIZE;
      const y = (Math.floor(at / SIZE) * cells) / SIZE;
      for (let corner = 0; corner < 4; corner++) {
        const column = Math.floor(x) + (corner & 1);
        const row = Math.floor(y) + (corner >> 1);
        const cell = (row % cells) * cells + (column % cells);
        const share = fade(x - column) * fade(y - row);
        values[at] += weight * share * (slopesX[cell] * (x - column) + slopesY[cell] * (y - row));
      }
    }
  }
  return values;
}

const fade = (/** @type {number} */ gap) => 1 - gap * gap * (3 - 2 * Math.abs(gap));

/** The one texture that roughens land and sea: broad noise, fine noise, and two slopes for ripples. */
export function grainTexture() {
  MathUtils.seededRandom(7);
  const channels = [
    noise([4, 0.6], [9, 0.3], [19, 0.1]),
    noise([27, 0.5], [67, 0.35]),
    noise([8, 0.75]),
    noise([11, 0.75]),
  ];
  const bytes = new Uint8ClampedArray(SIZE * SIZE * 4).map((_, at) => channels[at & 3][at >> 2] * 255);
  return Object.assign(new DataTexture(bytes, SIZE, SIZE), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapNearestFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
