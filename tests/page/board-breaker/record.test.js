import { beforeEach, expect, test } from "vitest";
import { newBrowser, newTab, setAsideTexts } from "../kit/storage/browser.js";

const KEY = "playbench:board-breaker";

const saved = (diamonds, levels) => ({
  diamonds,
  levels: { strength: 1, accuracy: 1, toughness: 1, ...levels },
});
const stored = () => JSON.parse(localStorage[KEY]).data;

async function openTab() {
  await newTab();
  return import("../../../web/board-breaker/record.js");
}

beforeEach(() => void newBrowser());

test("a damaged record is set aside when the first diamond is earned", async () => {
  const damaged = JSON.stringify({ version: 1, data: saved(-3, { strength: "many" }) });
  localStorage[KEY] = damaged;
  const { record, replace } = await openTab();
  expect(replace(record.data, saved(1))).toBe(true);
  expect([stored(), setAsideTexts()]).toEqual([saved(1), [damaged]]);
});

test("the most diamonds read back", async () => {
  const { record, replace } = await openTab();
  replace(record.data, saved(10 ** 12));
  expect((await openTab()).record.data).toEqual(saved(10 ** 12));
});

test.each([
  ["earned", (other) => other.replace(saved(9), saved(20)), saved(20)],
  ["reset", (other) => other.erase(), saved(0)],
])("a tab that has not yet heard what another %s leaves it alone", async (_, change, left) => {
  localStorage[KEY] = JSON.stringify({ version: 1, data: saved(9) });
  const stale = await openTab();
  change(await openTab());
  expect(stale.replace(saved(9), saved(4, { strength: 2 }))).toBe(false);
  expect([stored(), stale.record.data]).toEqual([left, left]);
});
