// What turns strokes and words into an island's cells. Each gives new cells, and leaves the old ones alone.
import { canvasOf, PAD } from "../../../toys/pad/painter.js";
import { COLUMNS, KINDS, OPEN_SEA, ROWS } from "../island.js";

/** In cells. */
export const WIDTHS = { thin: 3.6, broad: 8 };
/** A stroke fills its inside if it ends this near its start, and is too large for a letter's loop. */
const LOOP = { gap: 7, area: 190 };
const SHORE = 3;
/** Letters are thickened by one of these, so that tanks can stand on them even in a font of thin strokes. */
const LETTER_EDGES = [0.5, 1, 1.5, 2, 2.5, 3];
/** The share of the land that must lie inland for that. */
const BROAD = 0.15;
const ONE_LINE = 5;

/**
 * @param {Uint8Array} cells
 * @param {number} kind
 * @param {(pen: OffscreenCanvasRenderingContext2D) => void} draw in cells
 */
function painted(cells, kind, draw) {
  const pen = Object.assign(canvasOf(COLUMNS, ROWS), { lineCap: "round", lineJoin: "round" });
  draw(pen);
  const { data } = pen.getImageData(0, 0, COLUMNS, ROWS);
  return cells.map((old, at) => (data[4 * at + 3] > 127 ? kind : old));
}

/**
 * @param {Uint8Array} cells
 * @param {{kind: number, width: number, points: number[]}} stroke its points are the pad's
 * @param {boolean} ended
 */
export function withStroke(cells, { kind, width, points }, ended) {
  const places = Array.from({ length: points.length / 2 }, (_, at) =>
    points.slice(2 * at, 2 * at + 2).map((part) => (part * COLUMNS) / PAD),
  );
  return painted(cells, kind, (pen) => {
    pen.lineWidth = width;
    // A line of no length would leave no dot.
    pen.moveTo(places[0][0] + 0.01, places[0][1]);
    for (const [x, y] of places) pen.lineTo(x, y);
    pen.stroke();
    if (ended && isLoop(places)) pen.fill();
  });
}

/** @param {number[][]} places */
function isLoop(places) {
  const [[x, y], [lastX, lastY]] = [places[0], places[places.length - 1]];
  const twiceArea = places.reduce((sum, [toX, toY], at) => {
    const [fromX, fromY] = places[(at || places.length) - 1];
    return sum + fromX * toY - toX * fromY;
  }, 0);
  return Math.hypot(lastX - x, lastY - y) < LOOP.gap && Math.abs(twiceArea) > 2 * LOOP.area;
}

/**
 * An island in the shape of a name.
 * @param {string} name
 * @param {string} fonts
 */
export function lettered(name, fonts) {
  const lines = linesOf(name.toLocaleUpperCase());
  const tries = LETTER_EDGES.map((edge) => written(lines, fonts, edge));
  return tries.find(isBroad) ?? tries[tries.length - 1];
}

/** @param {Uint8Array} cells */
export function isBroad(cells) {
  const around = [-COLUMNS, 0, COLUMNS].flatMap((row) => [row - 1, row, row + 1]);
  const inland = cells.filter((_, at) => around.every((step) => cells[at + step]));
  return inland.length > BROAD * cells.filter(Boolean).length;
}

/**
 * @param {string[]} lines
 * @param {string} fonts
 * @param {number} edge
 */
function written(lines, fonts, edge) {
  const [wide, tall] = [COLUMNS - 2 * SHORE, (ROWS - 2 * SHORE) / lines.length];
  return painted(OPEN_SEA, KINDS.land, (pen) => {
    Object.assign(pen, { font: `900 100px ${fonts}`, letterSpacing: "9px" });
    for (const [index, line] of lines.entries()) {
      const box = pen.measureText(line);
      const width = box.actualBoundingBoxLeft + box.actualBoundingBoxRight;
      const height = box.actualBoundingBoxAscent + box.actualBoundingBoxDescent;
      // Letters are stretched to fill the pad, but not out of all shape.
      const across = Math.min(wide / width, (1.5 * tall) / height);
      const down = Math.min((tall - 3) / height, 2 * across);
      pen.setTransform(across, 0, 0, down, COLUMNS / 2, SHORE + (index + 0.5) * tall);
      pen.translate(box.actualBoundingBoxLeft - width / 2, box.actualBoundingBoxAscent - height / 2);
      pen.lineWidth = edge / across;
      pen.fillText(line, 0, 0);
      pen.strokeText(line, 0, 0);
    }
  });
}

/** @param {string} name which is broken at the space nearest its middle, or else at its middle */
export function linesOf(name) {
  const letters = Array.from(new Intl.Segmenter().segment(name.trim()), ({ segment }) => segment);
  if (letters.length <= ONE_LINE) return [letters.join("")];
  const middle = Math.ceil(letters.length / 2);
  const spaces = letters.flatMap((letter, at) => (letter === " " ? [at] : []));
  const [cut = middle] = spaces.sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return [letters.slice(0, cut), letters.slice(cut)].map((line) => line.join("").trim());
}

/** A crooked island with a range of hills and a lake. */
export function surprise() {
  const between = (/** @type {number} */ low, /** @type {number} */ high) =>
    low + (high - low) * Math.random();
  /** @type {(turn: number, out: number) => number[]} */
  const place = (turn, out) => [
    PAD * (0.5 + 0.36 * out * Math.cos(turn)),
    PAD * ((0.5 * ROWS) / COLUMNS + 0.21 * out * Math.sin(turn)),
  ];
  const first = between(0, 2 * Math.PI);
  const arms = Math.floor(between(4, 7));
  const hub = place(first, between(0, 0.3));
  const strokes = [
    ...Array.from({ length: arms }, (_, arm) => {
      const turn = first + (2 * Math.PI * arm) / arms;
      const points = [...hub, ...place(turn + between(-0.5, 0.5), 0.6), ...place(turn, between(0.85, 1))];
      return { kind: KINDS.land, width: between(10, 14), points };
    }),
    { kind: KINDS.hill, width: between(5, 10), points: [...place(first, 0.5), ...hub] },
    {
      kind: KINDS.lake,
      width: between(4, 6),
      points: [...place(first + 3, 0.35), ...place(first + 3.6, 0.4)],
    },
  ];
  return strokes.reduce((cells, stroke) => withStroke(cells, stroke, false), OPEN_SEA);
}
