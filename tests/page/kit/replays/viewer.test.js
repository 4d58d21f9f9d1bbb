// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { isOpen, openPage, press, settle, text } from "../session/page.js";

test.each([
  [{ refused: "cut-short" }, "cut short"],
  [{ refused: "altered" }, "altered or damaged: it does not play to the result"],
  [{ refused: "altered", between: [40, 50] }, "another way between seconds 40 and 50"],
  [{ refused: "altered", between: [0, 10] }, "between seconds 0 and 10"],
  [{ refused: "other-game", game: "crazy-tanks" }, "another game: Crazy Tanks"],
  [{ refused: "newer" }, "newer release"],
  [
    { refused: "too-large" },
    "too large. A replay holds at most 8 MB unpacked, 500000 commands and 30 minutes",
  ],
  [{ refused: "too-heavy" }, "would take too long"],
  [{ refused: "not-a-replay" }, "not a Playbench replay"],
])("a file that is refused as %o is told by its cause", async (refusal, words) => {
  const { python, replays, flow } = await openPage();
  python.refusal = refusal;
  await replays.watch(new Blob(["x"]));
  expect([text("#refusal p"), flow.phase]).toEqual([expect.stringContaining(words), "menu"]);
});

test("a file's players are not shown as verified, and one's own game needs no such word", async () => {
  const { python, replays, start, finish } = await openPage();
  await start();
  await finish("win");
  await press("#watch-replay");
  expect(text("#viewer p")).toBe("Replaycat");
  await press("#replay-close");
  await press("#result [value=menu]");
  await replays.watch(new Blob([await python.save()]));
  expect(text("#viewer p")).toBe("ReplayWho played is not verified · cat");
});

/** Opens the replay of a game just won, whose scan ends only with the answer given to what this returns. */
async function watchOwnGame() {
  const page = await openPage({ marks: { hit: "hit" } });
  await page.start();
  await page.finish("win");
  let answer;
  const scanned = new Promise((resolve) => {
    answer = resolve;
  });
  const timeline = await page.python.timeline();
  page.python.scan = () => scanned;
  page.python.timeline = async () => ({ ...timeline, ticks: 90, marks: [{ kind: "hit", ticks: 1 }] });
  vi.spyOn(page.python, "seek");
  await press("#watch-replay");
  return { ...page, endScan: (result) => settle(answer(result)) };
}

test("one's own replay plays at once, and its marks and seeks follow when it has been scanned", async () => {
  const { python, flow, endScan } = await watchOwnGame();
  dispatchEvent(new KeyboardEvent("keydown", { code: "End" }));
  await settle();
  const seen = () => [document.querySelectorAll(".track i").length, python.seek.mock.calls.flat()];
  expect([flow.phase, ...seen()]).toEqual(["watching", 0, [0]]);
  await endScan(1);
  expect(seen()).toEqual([1, [0, 90]]);
});

test("a seek that waits for the scan leaves alone a room's match that has begun meanwhile", async () => {
  const { rules, join, endScan } = await watchOwnGame();
  dispatchEvent(new KeyboardEvent("keydown", { code: "End" }));
  await join();
  await endScan(1);
  expect(rules.session.source).toBe("room");
});

test("one's own replay that turns out damaged is closed, and says so", async () => {
  const { flow, endScan } = await watchOwnGame();
  await endScan({ refused: "altered" });
  expect([flow.phase, isOpen("#result"), text("#viewer")]).toEqual(["result", true, undefined]);
  expect(text("#refusal p")).toContain("altered or damaged");
});

test("a file is not shown until all of it has been checked", async () => {
  const { python, replays, flow } = await openPage();
  await python.start({ seed: 1, setup: {} });
  python.scan = () => new Promise(() => {});
  replays.watch(new Blob([await python.save()]));
  await vi.dynamicImportSettled();
  await settle();
  expect([flow.phase, isOpen("#replay-loading")]).toEqual(["menu", true]);
});

test("a file's drawings can be hidden and shown again, and a file with none has no such button", async () => {
  const drawings = { wear: vi.fn(), takeOff: vi.fn() };
  const { python, replays, start, finish } = await openPage({ drawings });
  await start();
  await finish("win");
  await press("#watch-replay");
  expect(document.querySelector("#replay-drawings")).toBeNull();
  await press("#replay-close");
  await press("#result [value=menu]");
  await replays.watch(new Blob([JSON.stringify({ ...python.game, drawings: ["toy"] })]));
  await press("#replay-drawings", 2);
  expect(drawings.wear.mock.calls.map(([, worn]) => worn)).toEqual([["toy"], [], ["toy"]]);
});

test("a replay whose part cannot be had leaves the result as it was", async () => {
  const available = [true, false];
  const { flow, start, finish } = await openPage({ prepare: async () => available.shift() });
  await start();
  await finish("win");
  await press("#watch-replay");
  const open = [...document.querySelectorAll("dialog[open]")].map(({ id }) => id);
  expect([flow.phase, open]).toEqual(["result", ["result"]]);
});
