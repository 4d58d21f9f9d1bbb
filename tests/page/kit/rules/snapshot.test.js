import { createStore, update } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { blockStorage, newBrowser } from "../storage/browser.js";

const FILES = ["runtime/1/", "rules-1.wasm"];
// Of several slices, one of them empty.
const MEMORY = Uint8Array.from({ length: 900_000 }, (_, at) => (at * at) % 251).fill(0, 250_000, 600_000);

let disk;
beforeEach(() => {
  disk = newBrowser();
  vi.useFakeTimers({ toFake: ["setTimeout"] });
});
afterEach(() => vi.useRealTimers());

async function visit(game = "odd-arms", files = FILES) {
  vi.resetModules();
  const { Snapshot } = await import("../../../../web/kit/rules/snapshot.js");
  return new Snapshot(game, files);
}

async function save(snapshot) {
  const hurry = setInterval(() => vi.runOnlyPendingTimers(), 1);
  await snapshot.save(MEMORY).finally(() => clearInterval(hurry));
}

test("a return gets the memory that the first visit saved", async () => {
  const first = await visit();
  expect(await first.load()).toBeUndefined();
  await save(first);
  expect(Buffer.from(await (await visit()).load()).equals(MEMORY)).toBe(true);
});

test("another game, runtime, release or browser starts anew", async () => {
  await save(await visit());
  expect(await (await visit("crazy-tanks")).load()).toBeUndefined();
  expect(await (await visit("odd-arms", ["runtime/2/", FILES[1]])).load()).toBeUndefined();
  expect(await (await visit("odd-arms", [FILES[0], "rules-2.wasm"])).load()).toBeUndefined();
  navigator.userAgent = "a newer one";
  expect(await (await visit()).load()).toBeUndefined();
});

test.each([
  ["has a flipped bit", (bytes) => bytes.with(-6, bytes.at(-6) ^ 1)],
  ["is cut short", (bytes) => bytes.slice(0, -20)],
])("memory that %s is not used", async (_, damage) => {
  await save(await visit());
  const spoil = (kept) => ({ ...kept, slices: kept.slices.map(([at, bytes]) => [at, damage(bytes)]) });
  await update("odd-arms", spoil, createStore("playbench:private:python", "snapshots"));
  expect(await (await visit()).load()).toBeUndefined();
});

test.each([
  ["full", () => Object.assign(disk, { refuses: () => true })],
  ["blocked", blockStorage],
])("%s storage keeps nothing, and stops nothing", async (_, spoil) => {
  spoil();
  await save(await visit());
  expect(await (await visit()).load()).toBeUndefined();
});

test("storage that never answers is not waited for", async () => {
  vi.stubGlobal("indexedDB", { open: () => ({}) });
  const loading = (await visit()).load();
  vi.runOnlyPendingTimers();
  expect(await loading).toBeUndefined();
});
