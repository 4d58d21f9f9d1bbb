import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import { beforeEach, expect, test } from "vitest";
import { blockStorage, newBrowser } from "../storage/browser.js";
import { backupTab, object, RELEASED, text } from "./tab.js";

const PURSE = {
  version: 1,
  schema: v.object({ coins: v.pipe(v.number(), v.minValue(0)) }),
  fresh: { coins: 0 },
};
const JSON_TEXT = gunzipSync(RELEASED).toString();
const edited = (from, to) => {
  expect(JSON_TEXT).toContain(from);
  return gzipSync(JSON_TEXT.replace(from, to));
};

let tab;
beforeEach(async () => {
  newBrowser();
  tab = await backupTab();
});

const read = (bytes) => tab.readBackup(new Blob([bytes]));
const backedUp = async () => (await tab.readBackup(await tab.makeBackup())).records;

test("a backup holds all but secrets and other sites' data, even what this release does not know", async () => {
  const kept = [
    { ...text("tomorrow"), value: '{"version": 4, "data": {"word": "день"}}' },
    object("odd-arms", "hero:cat", { name: "кіт.glb", bytes: Uint8Array.of(0, 255).buffer }),
  ];
  await tab.fill(...kept, text("private:rooms", { secret: 1 }), object("private:restores", "1", {}));
  localStorage.setItem("another site's", "secret");
  expect(await backedUp()).toEqual(kept);
});

test("a damaged record goes in as set aside", async () => {
  await tab.fill({ ...text("purse"), value: "broken" });
  expect(await backedUp()).toMatchObject([{ key: expect.stringContaining(":set-aside:"), value: "broken" }]);
});

test("what blocked storage left in memory can be backed up", async () => {
  blockStorage();
  new tab.Store("purse", PURSE).update(() => ({ coins: 5 }));
  new tab.Store("private:purse", PURSE).update(() => ({ coins: 6 }));
  await new tab.Database("purses", PURSE).put("a", { coins: 7 });
  expect(await backedUp()).toEqual([text("purse", { coins: 5 }), object("purses", "a", { coins: 7 })]);
});

test.each([
  ["unzipped", JSON_TEXT],
  ["with a byte order mark and a last line break", `\uFEFF${JSON_TEXT}\r\n`],
  ["indented", JSON.stringify(JSON.parse(JSON_TEXT), null, 4).replaceAll("\n", "\r\n")],
  ["as UTF-16", Buffer.from(`\uFEFF${JSON_TEXT}`, "utf16le")],
  ["as big-endian UTF-16", Buffer.from(`\uFEFF${JSON_TEXT}`, "utf16le").swap16()],
  ["zipped again after an editor", gzipSync(`\uFEFF${JSON_TEXT}\n`)],
])("a backup opens %s", async (_, bytes) => {
  expect(await read(bytes)).toEqual(await read(RELEASED));
});

test.each([
  ["an empty file", "", "foreign"],
  ["other JSON", '{"version": 1}', "foreign"],
  ["a zipped page", gzipSync("<html>"), "foreign"],
  ["one cut short", RELEASED.subarray(0, -9), "damaged"],
  ["an unzipped one cut short", JSON_TEXT.slice(0, -9), "damaged"],
  ["one with a flipped bit", RELEASED.map((byte, index) => byte ^ (index === 500)), "damaged"],
  ["one saved in a code page", Buffer.from(JSON_TEXT.replace("Pip", "Pép"), "latin1"), "damaged"],
  ["one that would plant a secret", edited("playbench:settings", "playbench:private:rooms"), "damaged"],
  ["one with another site's key", edited("playbench:settings", "theirs"), "damaged"],
  ["a newer release's", edited('"playbench-backup",1', '"playbench-backup",2'), "newer"],
])("%s is refused", async (_, bytes, reason) => {
  await expect(read(bytes)).rejects.toThrow(`backup.${reason}`);
});

test("a record is checked in full by the page that knows its format", async () => {
  await tab.fill(text("purse", { coins: -1 }));
  const file = await tab.makeBackup();
  await tab.readBackup(file);
  new tab.Store("purse", PURSE);
  await expect(tab.readBackup(file)).rejects.toThrow("backup.damaged");
});
