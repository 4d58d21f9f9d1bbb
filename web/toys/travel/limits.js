// What a toy from outside may hold. docs/formats.md states each limit.
import { FileRefusal } from "../refusal.js";
import { LONGEST_NAME } from "../shelf/shelf.js";

/** @import { Drawing, Mark } from "../pad/drawing.js" */

export const TOY_LIMITS = {
  /** Packed. The room server has the same limit. */
  bytes: 256_000,
  unpackedBytes: 1_000_000,
  pictureSide: 768,
  // The rest bound the time that it takes to paint.
  marks: 400,
  numbers: 24_000,
  /** The length of all its lines, roughly, in the pad's units. */
  ink: 400_000,
  stamps: 60,
  limbs: 60,
};
const FARTHEST = 2048;
const WIDEST = 100;
const LARGEST_STAMP = 8;
const COLOUR = /^#[\da-f]{3,8}$/i;
const PATH = /^[-\d\s.,mlhvcsqtaz]*$/i;

/**
 * Throws a `FileRefusal` for a drawing that is past a limit, or that no pad could have made.
 * @param {Drawing} drawing
 */
export function checkDrawing({ marks, stamps, limbs = [] }) {
  checkCounts({ marks: marks.length, stamps: stamps.length, limbs: limbs.length });
  const steps = marks.map(stepsOf);
  checkCounts({ numbers: total(steps.map(({ length }) => length)) });
  const sound =
    marks.every((mark, index) => isSound(mark) && steps[index].every(isNear)) &&
    [...stamps, ...limbs].every(({ x, y }) => isNear(x) && isNear(y)) &&
    stamps.every(({ size }) => size > 0 && size <= LARGEST_STAMP);
  if (!sound) throw new FileRefusal("toyDamaged");
  checkCounts({ ink: total(steps.flat().map(Math.abs)) });
}

/**
 * One line of plain text.
 * @param {string} name
 */
export const cleanName = (name) =>
  [
    ...name
      .slice(0, 4 * LONGEST_NAME)
      .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, "")
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join("");

/**
 * The numbers of a path, or a line's first point and then the step to each next one.
 * @param {Mark} mark
 */
export function stepsOf(mark) {
  if (mark.kind === "shape") return (mark.path.match(/-?(\d+\.?\d*|\.\d+)/g) ?? []).map(Number);
  return mark.points.map((part, index) => part - (mark.points[index - 2] ?? 0));
}

/** @param {Partial<typeof TOY_LIMITS>} counts */
function checkCounts(counts) {
  for (const [what, count] of Object.entries(counts)) {
    const most = TOY_LIMITS[/** @type {keyof typeof TOY_LIMITS} */ (what)];
    if (count > most) throw new FileRefusal(`toyHas.${what}`, { most });
  }
}

/** @param {Mark} mark */
function isSound(mark) {
  if (mark.kind === "shape")
    return PATH.test(mark.path) && [mark.colour, mark.edge ?? mark.colour].every((one) => COLOUR.test(one));
  const { points, width } = mark;
  const line = points.length % 2 === 0 && points.every(isNear) && width > 0 && width <= WIDEST;
  return line && (mark.kind === "erase" || COLOUR.test(mark.colour));
}

const isNear = (/** @type {number} */ place) => Math.abs(place) <= FARTHEST;
const total = (/** @type {number[]} */ numbers) => numbers.reduce((sum, number) => sum + number, 0);
