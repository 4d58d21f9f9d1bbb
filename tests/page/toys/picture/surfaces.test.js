import { expect, test } from "vitest";
import { regionsOf } from "../../../../web/toys/picture/regions.js";
import { surfacesOf } from "../../../../web/toys/picture/surfaces.js";
import { pictureOf } from "./scenes.js";

test("a dark, grained table is no shadow on the paper, however blurred the paper's edge", () => {
  const scene = (x, y) => {
    const onTable = Math.min(Math.max((y - 400) / 24, 0), 1);
    return Array(3).fill(200 + onTable * (14 * Math.sin(x / 2.8) - 140));
  };
  const shares = surfacesOf(regionsOf(pictureOf(scene))).map(({ size, page }) => size / page.length);
  expect(shares).toContainEqual(expect.closeTo(2 / 3, 1));
});
