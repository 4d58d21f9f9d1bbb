// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { openPage, press, text } from "../session/page.js";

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
