import * as v from "valibot";
import { expect, test } from "vitest";
import { asText, readRecord } from "../../../../web/kit/storage/format.js";

const FORMAT = {
  version: 3,
  schema: v.object({ coins: v.number() }),
  older: { 2: ({ purse }) => ({ coins: purse.length }) },
};

test.each([
  ['{"version": 3, "data": {"coins": 5}}', { data: { coins: 5 }, unknown: {} }],
  ['{"version": 3, "data": {"coins": 5, "gems": 1}}', { data: { coins: 5 }, unknown: { gems: 1 } }],
  ['{"version": 2, "data": {"purse": [1, 1]}}', { data: { coins: 2 }, unknown: {} }],
  ['{"version": 4, "data": {}}', { fault: "newer" }],
  ['{"version": 4}', { fault: "newer" }],
  ['{"version": 2, "data": {}}', { fault: "damaged" }],
  ['{"version": 1, "data": {"coins": 5}}', { fault: "damaged" }],
  ['{"version": "3", "data": {"coins": 5}}', { fault: "damaged" }],
  ['{"version": 3, "data": {"coins": "many"}}', { fault: "damaged" }],
  ['{"version": 3, "da', { fault: "damaged" }],
  ["null", { fault: "damaged" }],
])("%s", (text, reading) => {
  expect(readRecord(FORMAT, asText.unwrap(text))).toEqual(reading);
});
