// Paints round-ended strokes into RGBA pixels, without a canvas.

/** How far a place is from a line between two others. */
export function fromLine(x, y, [fromX, fromY, toX, toY]) {
  const [right, down] = [toX - fromX, toY - fromY];
  const share = ((x - fromX) * right + (y - fromY) * down) / (right ** 2 + down ** 2 || 1);
  const along = Math.min(Math.max(share, 0), 1);
  return Math.sqrt((x - fromX - along * right) ** 2 + (y - fromY - along * down) ** 2);
}

/** Each stroke is its places, its width and its RGBA. */
export function painted(side, ...strokes) {
  const pixels = new Uint8ClampedArray(4 * side * side);
  for (const [places, width, colour] of strokes) {
    for (const [index, to] of places.entries()) {
      const line = [...(places[index - 1] ?? to), ...to];
      const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
        Math.max(Math.floor(Math.min(line[axis], line[axis + 2]) - width / 2), 0),
        Math.min(Math.max(line[axis], line[axis + 2]) + width / 2, side - 1),
      ]);
      for (let y = top; y <= bottom; y++)
        for (let x = left; x <= right; x++)
          if (fromLine(x, y, line) <= width / 2) pixels.set(colour, 4 * (y * side + x));
    }
  }
  return pixels;
}

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
