// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { islandName } from "../../../web/crazy-tanks/drawing/code.js";
import {
  COLUMNS,
  LONGEST_CODE,
  OPEN_SEA,
  readCode,
  writeCode,
} from "../../../web/crazy-tanks/drawing/island.js";
import { isBroad, linesOf } from "../../../web/crazy-tanks/drawing/pad/brushes.js";
import { writeCode as writeChallenge } from "../../../web/kit/replays/challenges/code.js";

const island = {
  cells: OPEN_SEA.slice().fill(1, 3, 28).fill(2, 28, 29),
  scenery: "twin-peaks",
  name: "Aя🐙",
};
const CODE = `drawn1.twin-peaks.0041044fd83ddc19.2dOe${"J".repeat(104)}I`;

test("an island is spelt as the rules read it", () => {
  expect(writeCode(island)).toBe(CODE);
  expect(readCode(CODE)).toEqual(island);
  expect(islandName(CODE)).toBe("Aя🐙");
});

test.each([
  CODE.slice(0, -1),
  `${CODE}0`,
  `${CODE}.0`,
  CODE.replace("2dO", "2zO"),
  CODE.replace("0041", "<b>!"),
  CODE.replace("0041", "041"),
  CODE.replace("0041", "0041".repeat(24)),
  CODE.replace("twin-peaks", "constructor"),
  CODE.replace("drawn1", "drawn2"),
  CODE.repeat(1000),
  "drawn1.",
])("a damaged code is refused: %#", (code) => {
  expect(readCode(code)).toBeUndefined();
});

test("a challenge on the most detailed island fits a link of 2,000 characters", () => {
  const setup = { tanks: Array(6).fill("ember"), island: "drawn1.ridge..".padEnd(LONGEST_CODE, "x") };
  const players = Array(6).fill("normal");
  const challenge = {
    edition: "second",
    seed: 2 ** 31,
    setup,
    players,
    seats: [0],
    figures: {},
    byBot: false,
  };
  expect(writeChallenge("crazy-tanks", challenge).length).toBeLessThan(1700);
});

test.each([
  ["MILA", ["MILA"]],
  ["ALEXANDRA", ["ALEXA", "NDRA"]],
  ["MY OWN ISLAND", ["MY OWN", "ISLAND"]],
  ["👨‍👩‍👧👨‍👩‍👧", ["👨‍👩‍👧👨‍👩‍👧"]],
])("%s is written on one line or two", (name, lines) => {
  expect(linesOf(name)).toEqual(lines);
});

test("a letter's stroke is broad enough for a tank from three cells across", () => {
  const stroke = (/** @type {number} */ rows) => OPEN_SEA.slice().fill(1, 9 * COLUMNS, (9 + rows) * COLUMNS);
  expect([0, 1, 2, 3, 4].map((rows) => isBroad(stroke(rows)))).toEqual([false, false, false, true, true]);
});
