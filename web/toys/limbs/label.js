// Guesses what each limb is, and what kind of creature they make.

/** @import { FlatMesh } from "./flat-mesh.js" */
/** @import { Limb } from "./find.js" */
/** @import { LimbKind } from "./kinds.js" */

/**
 * @typedef {object} Build
 * @property {LimbKind[]} kinds by limb
 * @property {"walker" | "hopper" | "slitherer"} gait
 * @property {number} facing 1 or -1 for a creature that is drawn from its side and looks right or left, or else 0
 */

/**
 * @typedef {object} Part a limb's measurements
 * @property {LimbKind} [kind]
 * @property {number} length in cells
 * @property {number} girth as a share of the body's
 * @property {number} across its tip's distance from the middle, in widths of the toy
 * @property {number} rise from -1 when it points down to 1 when it points up
 * @property {number} tipLevel from 0 at the floor to 1 at the toy's top
 * @property {number} level of its base, from 0 at the floor to 1 at the body's top
 */

/** A foot ends this near the floor, or less near if it hangs among many limbs. */
const FLOOR = { few: 0.2, many: 0.36 };
const MANY = 6;
/** A snake's limbs are at least this many times as long as its body is deep. */
const SNAKE = 6;

/**
 * @param {FlatMesh} mesh
 * @param {Limb[]} limbs
 * @param {number[]} trunk
 * @returns {Build}
 */
export function labelLimbs(mesh, limbs, trunk) {
  const { parts, wide } = measure(mesh, limbs, trunk);
  const reach = parts.reduce((sum, { length }) => sum + length, 0);
  const snake = parts.length <= 2 && reach > SNAKE * mesh.depth[trunk[0]] && wide;
  const feet = snake ? [] : legsAmong(parts.filter(({ kind }) => !kind));
  for (const part of feet) part.kind = "leg";
  const legs = parts.filter(({ kind }) => kind === "leg");
  const rest = parts.filter(({ kind }) => !kind);
  const fromSide = (wide || legs.length > 3) && !rest.some((part) => hasTwin(part, rest));
  const guesses = rest.map((part) => (snake ? "tail" : guess(part, rest, legs, fromSide)));
  for (const [index, part] of rest.entries()) part.kind = guesses[index];

  const kinds = parts.map(({ kind }) => /** @type {LimbKind} */ (kind));
  const sideOf = (/** @type {LimbKind} */ wanted) =>
    parts.filter(({ kind }) => kind === wanted).reduce((sum, { across }) => sum + across, 0);
  const ahead = sideOf("head") + sideOf("ear") / 2 - sideOf("tail");
  return {
    kinds,
    gait: legs.length > 0 ? "walker" : snake ? "slitherer" : "hopper",
    facing: fromSide && !kinds.includes("arm") && Math.abs(ahead) > 0.15 ? Math.sign(ahead) : 0,
  };
}

/**
 * @param {FlatMesh} mesh
 * @param {Limb[]} limbs
 * @param {number[]} trunk
 * @returns {{parts: Part[], wide: boolean}}
 */
function measure({ x, y, depth }, limbs, trunk) {
  const [bottom, top, width] = [Math.min(...y), Math.max(...y), Math.max(...x) - Math.min(...x)];
  const middle = x.reduce((sum, each) => sum + each) / x.length;
  const crown = Math.max(...trunk.map((point) => y[point] + depth[point]));
  const parts = limbs.map(({ path, along, base, kind }) => ({
    kind,
    length: along[base],
    girth: Math.max(...path.slice(0, Math.ceil(0.7 * base)).map((point) => depth[point])) / depth[trunk[0]],
    across: (x[path[0]] - middle) / width,
    rise: (y[path[0]] - y[path[base]]) / along[base],
    tipLevel: (y[path[0]] - bottom) / (top - bottom),
    level: (y[path[base]] - bottom) / (crown - bottom),
  }));
  return { parts, wide: width > top - bottom };
}

/** @param {Part[]} parts */
function legsAmong(parts) {
  const low = parts.filter(
    ({ tipLevel, rise }) =>
      (tipLevel < FLOOR.few && rise < 0.15) || (parts.length >= MANY && tipLevel < FLOOR.many && rise < -0.5),
  );
  // A fish's lower fin, or a tail that hangs down beside the legs, is no leg.
  if (low.length === 1) return low.filter(({ across }) => Math.abs(across) < 0.3);
  const lowest = Math.min(...low.map(({ level }) => level));
  const hangs = (/** @type {Part} */ part) => part.level > lowest + 0.1 || part.rise > -0.3;
  return low.filter((part) => low.length < 3 || !hangs(part) || hasTwin(part, low.filter(hangs)));
}

/**
 * Whether one like it lies on the other side.
 * @param {Part} part
 * @param {Part[]} others
 */
function hasTwin(part, others) {
  const alike = (/** @type {number} */ one, /** @type {number} */ other) =>
    one < 1.55 * other && other < 1.55 * one;
  return others.some(
    (other) =>
      other.across * part.across < 0 &&
      Math.abs(other.level - part.level) < 0.2 &&
      alike(other.girth, part.girth) &&
      alike(other.length, part.length),
  );
}

/**
 * @param {Part} part
 * @param {Part[]} rest all that are no legs
 * @param {Part[]} legs
 * @param {boolean} fromSide
 * @returns {LimbKind}
 */
function guess(part, rest, legs, fromSide) {
  const onTop = (/** @type {Part} */ { level, rise }) => level > 0.8 && rise > 0.35;
  const paired = hasTwin(part, rest);
  const stoutest = rest.every(({ girth }) => girth <= part.girth);
  const stout = stoutest && part.girth > Math.max(0.36, 1.15 * (legs[0]?.girth ?? 0));
  if (stout && (fromSide || (!paired && part.rise > 0.5))) return "head";
  if (onTop(part) && !(fromSide && part.length > 45)) return "ear";
  if (paired) return legs.length > 3 ? "leg" : "arm";
  const hasArms = rest.some((other) => !onTop(other) && hasTwin(other, rest));
  const likeAnArm =
    legs.length === 2 &&
    part.level > 0.45 &&
    rest.some((other) => other.across * part.across < 0 && !onTop(other) && other.girth < 1.7 * part.girth);
  return likeAnArm || !(fromSide || hasArms || legs.length === 0) ? "arm" : "tail";
}
