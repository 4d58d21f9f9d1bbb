import { beforeEach, expect, test, vi } from "vitest";
import SAMPLES from "../../released/lab.json";
import { blockStorage, newBrowser, newTab } from "../kit/storage/browser.js";

let disk;
beforeEach(() => {
  disk = newBrowser();
});

/** A page with its own history, or one that was reloaded with this state. */
async function open(state = null) {
  const history = { state, replaceState: (next) => Object.assign(history, { state: structuredClone(next) }) };
  vi.stubGlobal("history", history);
  vi.stubGlobal("location", new URL("https://example.org/lab/"));
  const { warnings, Store } = await newTab();
  const lab = new (await import("../../../web/lab/lab.js")).Lab();
  lab.open(lab.bot);
  return Object.assign(lab, { warnings, history, Store });
}

const saved = (lab) => Object.fromEntries(lab.library.all().map(({ name, source }) => [name, source]));

test("a first bot has ten lines at most, and is saved only once it is changed", async () => {
  const lab = await open();
  for (const game of ["odd-arms", "crazy-tanks"])
    expect(lab.library.latest(game).source.trimEnd().split("\n").length).toBeLessThanOrEqual(10);
  expect(saved(lab)).toEqual({});
  lab.edit({ name: "Zigzag" });
  lab.edit({ source: "typed" });
  expect((await open()).bot).toEqual(lab.bot);
});

test("a reload comes back to the tab's own bot, saved or not", async () => {
  const lab = await open();
  lab.edit({ source: "mine" });
  const { state } = lab.history;
  lab.openLesson({ lesson: "loops", name: "Loops", game: "crazy-tanks", source: "start" });
  const other = await open(lab.history.state);
  expect(other.bot).toEqual(lab.bot);
  other.edit({ source: "solved" });
  expect((await open(other.history.state)).source).toBe("solved");
  expect((await open(state)).source).toBe("mine");
});

test("two tabs that edit one bot keep both texts, and a new name alone parts nothing", async () => {
  const first = await open();
  first.edit({ name: "Bot", source: "old" });
  const second = await open();
  first.edit({ name: "Zig" });
  second.edit({ source: "second" });
  first.edit({ source: "first" });
  first.edit({ source: "first, later" });
  second.edit({ source: "second, later" });
  expect(saved(await open())).toEqual({ Zig: "second, later", "Zig (2)": "first, later" });
  expect([first.warnings, second.warnings]).toEqual([["bots.parted"], []]);
});

test("a bot that another tab removes is saved again at its next edit", async () => {
  const lab = await open();
  lab.edit({ name: "Zig" });
  (await open()).library.remove(lab.bot.id);
  expect(saved(lab)).toEqual({});
  lab.edit({ source: "more" });
  expect(saved(await open())).toEqual({ Zig: "more" });
});

test("a lesson, a file or a link never replaces a bot, and the same text is not added twice", async () => {
  const lab = await open();
  const lesson = { lesson: "if", name: "Zig", game: "odd-arms", source: "start" };
  lab.openLesson(lesson);
  lab.edit({ source: "work" });
  for (const source of ["theirs", "theirs", "others"])
    lab.open(lab.library.add({ name: "Zig", game: "odd-arms", source }));
  lab.openLesson(lesson);
  expect(lab.source).toBe("work");
  expect(saved(lab)).toEqual({ Zig: "work", "Zig (2)": "theirs", "Zig (3)": "others" });
});

test.each([
  ["full", () => Object.assign(disk, { refuses: () => true })],
  ["blocked", blockStorage],
])("where storage is %s, bots last for the visit, and a backup can rescue them", async (_, spoil) => {
  spoil();
  const lab = await open();
  lab.edit({ name: "Zig", source: "one" });
  lab.edit({ source: "two" });
  lab.open(lab.library.starter("crazy-tanks"));
  expect([saved(lab), lab.library.unsaved, lab.warnings]).toEqual([{ Zig: "two" }, true, ["notKept"]]);
  expect([...lab.Store.opened.values()].map(({ data }) => data.source)).toEqual(["two"]);
});

test("released bots open, and a damaged or newer record beside them is left alone", async () => {
  const unread = { "playbench:lab:bot:a": "{", "playbench:lab:bot:b": '{"version":9,"data":{}}' };
  Object.assign(localStorage, SAMPLES.localStorage, unread);
  const lab = await open();
  expect(lab.bot).toMatchObject({ name: "Зигзаг", game: "crazy-tanks", source: SAMPLES.source });
  expect(lab.library.all()).toHaveLength(1);
  expect({ ...localStorage }).toMatchObject(unread);
});
