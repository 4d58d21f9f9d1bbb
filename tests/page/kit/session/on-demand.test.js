// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { isOpen, openPage, press, settle, text } from "./page.js";

async function loading(...outcomes) {
  await openPage();
  const { DownloadError } = await import("../../../../web/kit/base/download.js");
  const { loadPart } = await import("../../../../web/kit/session/on-demand.js");
  const errors = { model: new DownloadError("assets/boss-1a2b.glb"), script: new TypeError("night-1a2b.js") };
  const part = loadPart("replays.watch", async () => {
    const outcome = outcomes.shift();
    if (errors[outcome]) throw errors[outcome];
    return outcome;
  });
  await settle();
  return { part, reload: vi.spyOn(location, "reload").mockImplementation(() => {}) };
}

test.each(["model", "script"])("a lost %s is told by the part's name, with a way back", async (lost) => {
  const { part } = await loading(lost);
  expect(text("#missing")).toMatch(/^Watch replay.*not on this device yet/);
  expect(text("#missing")).not.toContain("1a2b");
  await press("#missing .primary");
  expect(await part).toBeUndefined();
});

test("models are tried again in place", async () => {
  const { part, reload } = await loading("model", "model", "there");
  await press("#missing [data-say=retry]");
  await press("#missing [data-say=retry]");
  expect([await part, reload.mock.calls.length]).toEqual(["there", 0]);
});

test("a script is tried again by a reload, but not while that would lose the page", async () => {
  const { reload } = await loading("script", "script");
  navigator.onLine = false;
  await press("#missing [data-say=retry]");
  expect([isOpen("#missing"), reload.mock.calls.length]).toEqual([true, 0]);
  navigator.onLine = true;
  await press("#missing [data-say=retry]");
  expect(reload).toHaveBeenCalledOnce();
});
