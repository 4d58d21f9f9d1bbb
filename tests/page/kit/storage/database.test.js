import { entries, set } from "idb-keyval";
import * as v from "valibot";
import { beforeEach, expect, test } from "vitest";
import { blockStorage, newBrowser, newTab } from "./browser.js";

let disk;
beforeEach(() => {
  disk = newBrowser();
});

async function open() {
  const { Database, objectStore, warnings } = await newTab();
  const toys = new Database("toys", { version: 1, schema: v.object({ name: v.string() }) });
  return { toys, raw: objectStore("playbench:toys"), warnings };
}

test.each([
  [{ version: 2, name: "Pip" }, "record.newer"],
  [{ version: 1, name: 5 }, "record.damaged"],
  [null, "record.damaged"],
])("%j is hidden, and set aside when it is replaced", async (record, warning) => {
  const { toys, raw, warnings } = await open();
  await set("a", record, raw);
  expect(await toys.entries()).toEqual([]);
  await toys.put("a", { name: "Bob" });
  expect(await toys.entries()).toEqual([["a", { name: "Bob" }]]);
  expect((await entries(raw))[1]).toEqual([expect.stringContaining("a:set-aside:"), record]);
  expect(warnings).toEqual([warning]);
});

test("a change keeps a later release's fields", async () => {
  const { toys, raw } = await open();
  await set("a", { version: 1, name: "Pip", hat: "fez" }, raw);
  await toys.update("a", ({ name }) => ({ name: `${name}!` }));
  expect(await entries(raw)).toEqual([["a", { version: 1, name: "Pip!", hat: "fez" }]]);
});

test("a full disk leaves the old record, and the new one waits in memory", async () => {
  const { toys, warnings } = await open();
  await toys.put("a", { name: "Pip" });
  disk.refuses = () => true;
  expect(await toys.put("a", { name: "Bob" })).toBe(false);
  expect([await toys.get("a"), warnings]).toEqual([{ name: "Pip" }, ["notKept"]]);
  disk.refuses = () => false;
  await toys.update("a", ({ name }) => ({ name: `${name}!` }));
  expect([await toys.get("a"), toys.unsaved.size]).toEqual([{ name: "Bob!" }, 0]);
});

test("blocked storage reads as empty", async () => {
  blockStorage();
  const { toys, warnings } = await open();
  expect(await toys.put("a", { name: "Pip" })).toBe(false);
  expect([await toys.keys(), await toys.entries(), warnings]).toEqual([[], [], ["notKept"]]);
});
