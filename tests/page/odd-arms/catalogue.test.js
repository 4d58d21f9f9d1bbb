import { expect, test } from "vitest";
import { optionsFor, slotOf } from "../../../web/odd-arms/catalogue.js";

test("every hero that the menu offers has a model", () => {
  const heroes = optionsFor("hero");
  expect(heroes).toHaveLength(10);
  expect(heroes.map(slotOf)).toEqual(heroes.map((hero) => `hero:${hero}`));
});
