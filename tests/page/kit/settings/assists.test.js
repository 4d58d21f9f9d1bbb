// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { openPage, press, text } from "../session/page.js";

/** On the page that is open. */
async function set(change) {
  (await import("../../../../web/kit/settings/settings.js")).settings.update(() => change);
}

test("half speed slows a game on this device, and not a room's", async () => {
  const played = [];
  for (const way of ["start", "join"]) {
    const page = await openPage();
    await set({ speed: 0.5 });
    await page[way]();
    await page.play(2.1);
    played.push([Math.round(10 * page.rules.clock.now), page.rules.session.slowed]);
    localStorage.clear();
  }
  expect(played).toEqual([
    [10, true],
    [20, false],
  ]);
});

test("a game that was slowed before a reload counts, and is marked on its result, in the library and in its file", async () => {
  const first = await openPage();
  await set({ speed: 0.5 });
  await first.start();
  await first.play(1, "score");
  await set({ speed: 1 });
  const { finish, replays } = await openPage();
  await press("#continue");
  await press("#paused [value=resume]");
  await finish("win");
  expect(text("#whose-result")).toBe("Played at a slower speed");
  expect(await replays.library.entries()).toMatchObject([{ slowed: true, best: true }]);
  await press("#watch-replay");
  expect(text("#viewer b")).toBe("Replay (Slowed)");
});

test.each([
  [true, 1, 1],
  [false, 0, 0],
])(
  "with impacts %s, a big hit holds %i frame and rumbles %i times, and the rules play on",
  async (impacts, held, rumbles) => {
    const { start, play, hooks, rules } = await openPage();
    const playEffect = vi.fn(async () => {});
    navigator.getGamepads = () => [null, {}, { vibrationActuator: { playEffect } }];
    await set({ impacts });
    await start();
    await play(0.1);
    hooks.draw.mockClear();
    hooks.impact.mockReturnValueOnce(1);
    await play(1);
    expect([hooks.draw.mock.calls.length, playEffect.mock.calls.length]).toEqual([10 - held, rumbles]);
    expect(rules.clock.now).toBeCloseTo(1);
  },
);
