import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { blockStorage, newBrowser, newTab, setAsideTexts } from "./browser.js";

const KEY = "playbench:purse";
const PURSE = { version: 1, schema: v.object({ coins: v.number() }), fresh: { coins: 0 } };
const earn = ({ coins }) => ({ coins: coins + 1 });
const stored = () => JSON.parse(localStorage[KEY]);

let disk;
beforeEach(() => {
  disk = newBrowser();
});

async function open(format = PURSE) {
  const { Store, warnings } = await newTab();
  return Object.assign(new Store("purse", format), { warnings });
}

test.each([
  ['{"version": 1, "da', "record.damaged"],
  ['{"version": 1, "data": {"coins": "many"}}', "record.damaged"],
  ['{"version": 2, "data": {}}', "record.newer"],
])("%s is mentioned once, and set aside at the first write", async (text, warning) => {
  localStorage[KEY] = text;
  const purse = await open();
  expect(localStorage[KEY]).toBe(text);
  purse.update(earn);
  purse.update(earn);
  expect(setAsideTexts()).toEqual([text]);
  expect(stored()).toEqual({ version: 1, data: { coins: 2 } });
  expect(purse.warnings).toEqual([warning]);
});

test("two records that are set aside in one millisecond are both kept", async () => {
  vi.spyOn(Date, "now").mockReturnValue(5);
  const purse = await open();
  for (const text of ["one", "two"]) {
    localStorage[KEY] = text;
    purse.update(earn);
  }
  expect(setAsideTexts()).toEqual(["one", "two"]);
});

test.each([
  ["the copy", (key) => key !== KEY, "broken", []],
  ["the new record", (key) => key === KEY, undefined, ["broken"]],
])("with no room for %s, an unreadable record is kept once", async (_, refuses, inPlace, aside) => {
  localStorage[KEY] = "broken";
  disk.refuses = refuses;
  const purse = await open();
  purse.update(earn);
  purse.update(earn);
  expect([localStorage[KEY], setAsideTexts(), purse.data.coins]).toEqual([inPlace, aside, 2]);
});

test("a newer release takes back its record from an older one", async () => {
  const newer = { ...PURSE, version: 2, older: { 1: (data) => data } };
  (await open(newer)).update(() => ({ coins: 500 }));
  (await open()).update(earn);
  expect((await open()).data.coins).toBe(1);
  expect((await open(newer)).data.coins).toBe(500);
  expect(setAsideTexts()).toEqual(['{"version":1,"data":{"coins":1}}']);
});

test("two tabs build on each other's changes, and keep a later release's fields", async () => {
  localStorage[KEY] = '{"version": 1, "data": {"coins": 0, "gems": 7}}';
  const tabs = [await open(), await open()];
  for (const tab of [...tabs, ...tabs]) tab.update(earn);
  expect(stored().data).toEqual({ coins: 4, gems: 7 });
});

test("a tab that found the disk full does not erase what another has saved since", async () => {
  const [first, second] = [await open(), await open()];
  disk.refuses = () => true;
  first.update(earn);
  disk.refuses = () => false;
  second.update(({ coins }) => ({ coins: coins + 100 }));
  first.update(earn);
  expect([stored().data.coins, first.unsaved]).toEqual([102, false]);
});

test.each([
  ["blocked", blockStorage],
  ["full", () => Object.assign(disk, { refuses: () => true })],
])("%s storage is mentioned once, and the data lasts for the visit", async (_, spoil) => {
  spoil();
  const purse = await open();
  purse.update(earn);
  purse.update(earn);
  expect([purse.data.coins, purse.warnings]).toEqual([2, ["notKept"]]);
});

test("a change that would not read back is refused", async () => {
  const purse = await open();
  purse.update(earn);
  expect(() => purse.update(() => ({ coins: Number.NaN }))).toThrow();
  expect([purse.data.coins, stored().data.coins]).toEqual([1, 1]);
});

test("the first save, and no other, asks for persistent storage", async () => {
  navigator.storage = { persist: vi.fn(async () => true) };
  const purse = await open();
  expect(navigator.storage.persist).not.toHaveBeenCalled();
  purse.update(earn);
  purse.update(earn);
  expect(navigator.storage.persist).toHaveBeenCalledOnce();
});
