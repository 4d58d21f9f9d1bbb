// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { isOpen, locks, openPage, press, savedKeys, settle, text } from "../session/page.js";

const head = () => JSON.parse(localStorage[savedKeys()[0]]).data;
const rows = () => [...document.querySelectorAll("#unfinished .who")].map((row) => row.textContent);

/** Leaves a game for each hero, all but the first a challenge, and opens the page again. */
async function leave(...heroes) {
  const clock = vi.spyOn(Date, "now");
  for (const [index, hero] of heroes.entries()) {
    clock.mockReturnValue(1e12 + index);
    const page = await openPage();
    await page.start(hero, index ? { target: { figures: { score: 9 }, byBot: false } } : {});
    await page.play(0.5, "score");
  }
  return openPage();
}

test("a crash loses at most a second of walking, and no choice", async () => {
  const { rules, start, play } = await openPage();
  await start();
  for (let step = 0; step < 25; step++) {
    await play(0.1, "move");
    expect(rules.current.ticks - head().ticks).toBeLessThanOrEqual(10);
  }
  expect(head().ticks).toBeLessThan(rules.current.ticks);
  await play(0.1, "score");
  expect(head().ticks).toBe(rules.current.ticks);
  await play(0.3);
  dispatchEvent(new Event("pagehide"));
  expect(head().ticks).toBe(rules.current.ticks);
});

test("Continue says what waits, and resumes a long game paused, once, with its keys let go", async () => {
  const first = await openPage();
  await first.start("frog");
  for (const count of [320, 320, 5]) await first.play(0.2, ...Array(count).fill("score"));
  first.rules.session.credit({ won: true });
  expect(head()).toMatchObject({ pages: 2, rows: { length: 5 } });

  const { rules, flow, python, play } = await openPage();
  expect(text("#continue small")).toBe("frog · 645 points");
  const rebuilt = vi.spyOn(python, "recall");
  await press("#continue", 2);
  expect([flow.phase, rules.current.state.score, rebuilt.mock.calls.length]).toEqual(["paused", 645, 1]);
  expect(rules.session).toMatchObject({ id: first.rules.session.id, credited: { won: true } });
  await press("#paused [value=resume]");
  await play(0.1);
  expect(python.heard).toEqual(["move"]);
});

test("a finished game is kept once, and waits until its result has been shown", async () => {
  let page = await openPage();
  await page.start();
  await page.play(0.5, "win");
  await settle();
  page = await openPage();
  await press("#continue");
  await press("#paused [value=resume]");
  await page.finish();
  expect([isOpen("#result"), savedKeys(), (await page.replays.library.entries()).length]).toEqual([
    true,
    [],
    1,
  ]);
});

test("every unfinished game can be reached, and none goes unasked", async () => {
  const { rules } = await leave("cat", "frog", "snail");
  expect([text("#continue small"), text("#more-unfinished")]).toEqual([
    "Challenge · snail · 1 points",
    "2 more",
  ]);
  await press("#more-unfinished");
  expect(rows()).toEqual(["snailChallenge", "frogChallenge", "cat"]);
  await press("#unfinished li:nth-child(2) .icon-button");
  expect(text("#question")).toContain("frog");
  await press("#question [value=keep]");
  expect(savedKeys()).toHaveLength(3);
  await press("#unfinished li:nth-child(2) .icon-button");
  await press("#question [value=discard]");
  expect(rows()).toEqual(["snailChallenge", "cat"]);
  await press("#unfinished li:nth-child(2) .entry");
  expect([rules.session.config.setup.hero, savedKeys().length]).toEqual(["cat", 2]);
});

test("a new game asks first, names the one game that it replaces, and drops it only as it begins", async () => {
  await leave("cat", "frog");
  const available = [false, true];
  const { flow, start } = await openPage({ prepare: async () => available.shift() });
  const before = savedKeys();
  for (const answer of ["keep", "discard"]) {
    await start("snail");
    expect(text("#question")).toContain("frog");
    await press(`#question [value=${answer}]`);
    expect([flow.phase, savedKeys()]).toEqual(["menu", before]);
  }
  await start("snail");
  await press("#question [value=discard]");
  const heroes = savedKeys().map((key) => JSON.parse(localStorage[key]).data.opening.setup.hero);
  expect(heroes.sort()).toEqual(["cat", "snail"]);
});

test("a bot's game, a room's match and a part that is missing leave a game waiting", async () => {
  const { start, join, play, flow } = await leave("cat");
  await start("robot", { players: ["skilled"] });
  expect([flow.phase, savedKeys().length]).toEqual(["battle", 1]);
  flow.toMenu();
  await settle();
  await press("#continue");
  await join();
  await play(1, "score");
  expect(head()).toMatchObject({ opening: { setup: { hero: "cat" } }, progress: { score: 1 } });
  await openPage({ prepare: async () => false });
  await press("#continue");
  expect([text("#continue small"), locks.size]).toEqual(["cat · 1 points", 0]);
});

test("leaving by the pause menu drops the game, after asking", async () => {
  const { flow, start } = await openPage();
  await start();
  flow.pause();
  await press("#paused [value=menu]");
  await press("#question [value=keep]");
  expect(savedKeys()).toHaveLength(1);
  await press("#paused [value=menu]");
  await press("#question [value=discard]");
  expect([flow.phase, savedKeys(), text("#continue")]).toEqual(["menu", [], undefined]);
});

test("a game that another tab is playing is offered once that tab lets go", async () => {
  await leave("cat");
  const [key] = savedKeys();
  const { lock } = await import("../../../../web/kit/replays/saves/tab-locks.js");
  const letGo = await lock(key);
  await press("#continue");
  expect([text(".notices"), text("#continue")]).toEqual([expect.stringContaining("another tab"), undefined]);
  letGo();
  await settle();
  expect(text("#continue small")).toBe("cat · 1 points");
  await lock(key);
  dispatchEvent(new StorageEvent("storage", { key }));
  await settle();
  expect(text("#continue")).toBeUndefined();
});

test("without locks, a game stops in the tab that had it when another carries on", async () => {
  navigator.locks = undefined;
  const { flow, start, play } = await openPage();
  await start();
  const theirs = JSON.stringify({ version: 1, data: { ...head(), owner: "another tab" } });
  localStorage[savedKeys()[0]] = theirs;
  await play(0.2, "score");
  expect([flow.phase, localStorage[savedKeys()[0]]]).toEqual(["menu", theirs]);
});

test.each([
  ["newer", 1],
  ["altered", 0],
])("a save that the rules refuse as %s is not lost", async (refused, waiting) => {
  const { python, flow } = await leave("cat");
  python.refusal = { refused };
  await press("#continue");
  expect([flow.phase, savedKeys().length]).toEqual(["menu", waiting]);
  expect(Object.keys(localStorage).filter((key) => key.includes(":unfinished:"))).toHaveLength(1);
});
