// A drawn island, to and from its code.
import { catalogue } from "../catalogue.js";
import { MARK, nameOf, sceneryOf } from "./code.js";

/** @typedef {{cells: Uint8Array, scenery: string, name: string}} DrawnIsland `cells` go row by row */

export const {
  columns: COLUMNS,
  rows: ROWS,
  longestName: LONGEST_NAME,
  longestCode: LONGEST_CODE,
} = catalogue.drawing;
export const KINDS = { lake: 0, land: 1, hill: 2 };
export const OPEN_SEA = new Uint8Array(COLUMNS * ROWS);

const { digits: DIGITS } = catalogue.drawing;
const WELL_FORMED = new RegExp(`^${MARK}\\.[^.]+\\.([0-9a-f]{4}){0,${LONGEST_NAME}}\\.[${DIGITS}]+$`);
const LONGEST_RUN = DIGITS.length / Object.keys(KINDS).length;

/** @param {DrawnIsland} island */
export function writeCode({ cells, scenery, name }) {
  let runs = "";
  for (let at = 0, length = 1; at < cells.length; at += length, length = 1) {
    while (length < LONGEST_RUN && cells[at + length] === cells[at]) length++;
    runs += DIGITS[cells[at] * LONGEST_RUN + length - 1];
  }
  const units = name.trim().replace(/./gs, (unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"));
  return [MARK, scenery, units, runs].join(".");
}

/**
 * @param {string} code
 * @returns {DrawnIsland | undefined} nothing if it is damaged, or from a newer release
 */
export function readCode(code) {
  const scenery = sceneryOf(code);
  if (code.length > LONGEST_CODE || !WELL_FORMED.test(code) || !catalogue.islands.includes(scenery))
    return undefined;
  const digits = [...code.split(".")[3]].map((digit) => DIGITS.indexOf(digit));
  const cells = Uint8Array.from(
    digits.flatMap((digit) => Array((digit % LONGEST_RUN) + 1).fill(Math.floor(digit / LONGEST_RUN))),
  );
  if (cells.length !== OPEN_SEA.length) return undefined;
  return { cells, scenery, name: nameOf(code) };
}
