import { beforeEach, expect, test } from "vitest";
import { newBrowser } from "../storage/browser.js";
import { backupTab, object, RELEASED, text } from "./tab.js";

const diamonds = (count) => text("board-breaker", { diamonds: count });
const OWN = [diamonds(500), text("settings", { muted: false }), object("toys", "own", { name: "Rex" })];

let disk;
let tab;
let released;
let before;
beforeEach(async () => {
  disk = newBrowser();
  tab = await backupTab();
  released = (await tab.readBackup(new Blob([RELEASED]))).records;
  await tab.fill(...OWN, object("toys-draft", "draft", { marks: [1] }));
  before = await tab.everything();
});

/** After a reload. */
async function take(way) {
  tab = await backupTab();
  await tab.reverse((await tab.nextSteps())[way]);
  return tab.everything();
}

test("the released backup is restored whole beside what it lacks, and can be undone and redone", async () => {
  await tab.restore(released);
  const after = await tab.everything();
  expect(released).toHaveLength(10);
  expect(after).toEqual({
    ...before,
    ...Object.fromEntries(released.map((one) => [tab.addressOf(one), one.value])),
  });
  expect(await take("undo")).toEqual(before);
  expect((await tab.nextSteps()).undo).toBeUndefined();
  expect(await take("redo")).toEqual(after);
  expect((await tab.nextSteps()).redo).toBeUndefined();
});

test("a second restore leaves the way back from the first", async () => {
  await tab.restore([diamonds(1)]);
  const between = await tab.everything();
  await tab.restore(released);
  expect(await take("undo")).toEqual(between);
  expect(await take("undo")).toEqual(before);
  expect(await take("redo")).toEqual(between);
});

test("an undo leaves what the restore never touched, and a redo brings back what was played since", async () => {
  await tab.restore([diamonds(1)]);
  const toy = object("toys", "later", { name: "Bob" });
  await tab.fill(diamonds(9), toy);
  const played = await tab.everything();
  expect(await take("undo")).toEqual({ ...before, [tab.addressOf(toy)]: toy.value });
  expect(await take("redo")).toEqual(played);
});

test("an undo brings back an unfinished game's pages, and replays that restored ones pushed out", async () => {
  const game = "odd-arms:unfinished:a";
  const lost = [text(`${game}/0`, [[1]]), object("odd-arms:replays", "old", {})];
  await tab.fill(text(game, { pages: 1 }), ...lost);
  before = await tab.everything();
  await tab.restore([text(game, { pages: 0 }), object("odd-arms:replays", "new", {})]);
  await tab.fill(...lost.map((record) => ({ ...record, value: undefined })));
  expect(await take("undo")).toEqual(before);
});

test.each([0, 1, 4, 8, 10])("a disk that refuses write number %i changes nothing", async (failing) => {
  let writes = 0;
  disk.refuses = () => writes++ === failing;
  await expect(tab.restore(released)).rejects.toThrow("backup.notWritten");
  expect(await tab.everything()).toEqual(before);
  expect(await tab.nextSteps()).toEqual({});
});

test("a restore that can neither finish nor go back can be undone later", async () => {
  let writes = 0;
  disk.refuses = () => writes++ >= 8;
  await expect(tab.restore(released)).rejects.toThrow("backup.halfWritten");
  expect(await tab.everything()).not.toEqual(before);
  disk.refuses = () => false;
  expect(await take("undo")).toEqual(before);
});
