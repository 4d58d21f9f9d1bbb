import { beforeEach, expect, test, vi } from "vitest";
import { newBrowser } from "../storage/browser.js";
import { backupTab, object, RELEASED, text } from "./tab.js";

const KIT = "../../../../web/kit";

let tab;
let released;
beforeEach(async () => {
  newBrowser();
  tab = await backupTab();
  released = (await tab.readBackup(new Blob([RELEASED]))).records;
});

async function told(records, code = "en") {
  vi.stubGlobal("document", { documentElement: {}, querySelectorAll: () => [] });
  await import(`${KIT}/backup/words.js`);
  (await import(`${KIT}/words/language.js`)).speak(code, {});
  const lines = tab.summarise((await tab.compare(records)).changes);
  return lines.map(({ subject, effects, loses }) =>
    [loses ? `! ${subject}` : subject, ...effects].join(" | "),
  );
}

test("a party's best scores are named apart from a lone hero's progress", async () => {
  expect(await told([text("odd-arms:party", { scores: {} })])).toEqual([
    "ODD ARMS: parties’ best scores | Added",
  ]);
});

test("each thing that a restore changes is named, with the figures that fall or rise", async () => {
  await tab.fill(
    text("board-breaker", { diamonds: 5000, levels: { strength: 4, accuracy: 1, toughness: 2 } }),
    text("crazy-tanks", { matches: { easy: { played: 3 } }, stars: { gale: 2, leap: 3 } }),
    released.find(({ key }) => key === "playbench:settings"),
    object("toys", "own", { name: "Rex" }),
    object("toys-draft", "draft", { marks: [1] }),
  );
  expect(await told(released)).toEqual([
    "! Crazy Tanks: progress | Replaced | Matches played: 3 now, 0 afterwards | Stars: 5 now, 0 afterwards",
    "! Board Breaker: progress | Replaced | Diamonds: 5,000 now, 77 afterwards | Upgrades: 4 now, 0 afterwards",
    "! Unfinished drawing | Replaced: 1",
    "ODD ARMS: progress | Added | Best score: 0 now, 1,730 afterwards | Kills in all: 0 now, 122 afterwards",
    "ODD ARMS: unfinished games | Added: 1",
    "ODD ARMS: replays | Added: 1",
    "Crazy Tanks: unfinished games | Added: 1",
    "Your toys | Added: Pip",
    "Toys in use | Added: 1",
  ]);
});

test("the Lab's bots are named", async () => {
  await tab.fill(text("lab:bot:1", { name: "Zigzag", source: "newer" }));
  const bots = ["Zigzag", "Sniper"].map((name, index) => text(`lab:bot:${index + 1}`, { name }));
  expect(await told([...bots, text("lab:lessons", { stars: {} })])).toEqual([
    "! Your bots | Replaced: Zigzag | Added: Sniper",
    "The Lab: stars | Added",
  ]);
});

test("a second restore has nothing to say, and an undo names what it removes", async () => {
  await tab.restore(released);
  expect(await told(released)).toEqual([]);
  expect(await told((await tab.nextSteps()).undo.records)).toContain("! Your toys | Removed: Pip");
});

test("an unfinished game counts once, and unknown or damaged data is still mentioned", async () => {
  await tab.fill({ ...text("crazy-tanks"), value: "broken" });
  const pages = ["", "/0", "/1"].map((page) => text(`odd-arms:unfinished:a${page}`, []));
  const others = [text("tomorrow", {}), text("odd-arms:set-aside:5", {}), text("odd-arms:toys", {})];
  expect(await told([...pages, text("crazy-tanks", { stars: 7, matches: [null] }), ...others])).toEqual([
    "! Crazy Tanks: progress | Replaced",
    "ODD ARMS: unfinished games | Added: 1",
    "Other saved data | Added: 3",
  ]);
});

test.each(["ja", "ko", "uk", "zh-Hans"])("%s has words for every line", async (code) => {
  const lines = await told(released, code);
  expect(lines).toHaveLength(10);
  expect(lines.join()).not.toMatch(/restore\.|undefined|Added/);
});
