// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { PHASES } from "../../../../web/kit/session/phases.js";
import { isOpen, openPage, press, settle } from "./page.js";

const shown = () => ["menu", "hud"].filter((id) => !document.getElementById(id).hidden);

test("every phase can be reached from the menu, and has a way back and a way into a room's match", () => {
  const reached = new Set(["menu"]);
  for (const phase of reached) for (const next of Object.values(PHASES[phase].on)) reached.add(next);
  expect([...reached].sort()).toEqual(Object.keys(PHASES).sort());
  for (const { on } of Object.values(PHASES)) expect(on).toMatchObject({ quit: "menu", play: "battle" });
});

test("a game goes from the menu through a pause and its finale to the result, and back", async () => {
  const { flow, hooks, sounds, start, play } = await openPage();
  const seen = [];
  const look = () => seen.push([flow.phase, ...shown(), hooks.allowInput.mock.lastCall[0], sounds.music]);
  flow.addEventListener("phase", look);
  await start();
  flow.pause();
  await press("#paused [value=resume]");
  await play(1, "win");
  expect([flow.phase, hooks.finish.mock.calls.length, isOpen("#result")]).toEqual(["finale", 1, false]);
  flow.pause();
  await play(1);
  await press("#result [value=menu]");
  expect(seen).toEqual([
    ["battle", "hud", true, true],
    ["paused", "hud", false, false],
    ["battle", "hud", true, true],
    ["finale", false, false],
    ["result", false, false],
    ["menu", "menu", false, true],
  ]);
});

test.each([
  ["the pause button", ({ flow }) => flow.pause()],
  ["another window", () => dispatchEvent(new Event("blur"))],
  ["a lost picture", ({ stage }) => stage.dispatchEvent(new Event("lost"))],
])("%s stops time and the frames until the last dialog closes", async (_, interrupt) => {
  const page = await openPage();
  const { flow, rules, hooks, play } = page;
  await page.start();
  await play(1);
  interrupt(page);
  await play(0.1);
  const before = [rules.current.ticks, hooks.draw.mock.calls.length];
  const settings = document.body.appendChild(document.createElement("dialog"));
  flow.interrupt(settings);
  settings.close();
  await settle();
  await play(2);
  expect([rules.current.ticks, hooks.draw.mock.calls.length]).toEqual(before);
  await press("#paused [value=resume]");
  await play(1);
  expect(rules.current.ticks - before[0]).toBeOneOf([9, 10]);
});

test("a dialog that opens by itself in mid-battle stops time too", async () => {
  const { rules, start, play } = await openPage();
  await start();
  await play(1);
  const before = rules.current.ticks;
  const visitor = document.body.appendChild(document.createElement("dialog"));
  visitor.showModal();
  await play(2);
  expect(rules.current.ticks).toBe(before);
  visitor.close();
  await settle();
  await play(1);
  expect(rules.current.ticks - before).toBeOneOf([9, 10]);
});

test("a game that loads while the player is elsewhere begins paused", async () => {
  const { flow, start } = await openPage({ prepare: async () => dispatchEvent(new Event("blur")) });
  await start();
  expect([flow.phase, isOpen("#paused")]).toEqual(["paused", true]);
});

test("a room's match goes on behind a dialog, and may end there", async () => {
  const { flow, join, play } = await openPage();
  await join();
  dispatchEvent(new Event("blur"));
  expect(flow.phase).toBe("battle");
  flow.pause();
  await play(0.5, "loss");
  expect(flow.phase).toBe("finale");
});

test("dismissing the result leads to the menu", async () => {
  const { flow, start, finish } = await openPage();
  await start();
  await finish("loss");
  document.querySelector("#result").close();
  await settle();
  expect(flow.phase).toBe("menu");
});

test("if another game cannot be had after all, the menu takes the result's place", async () => {
  const answers = [true, false];
  const { flow, start, finish } = await openPage({ prepare: async () => answers.shift() });
  await start();
  await finish("loss");
  await press("#result [value=again]");
  expect([flow.phase, flow.starting]).toEqual(["menu", false]);
});

test("without a GPU, the few frames that the menu gets while Python is fetched are stills", async () => {
  const { hooks, play } = await openPage({}, { softwareOnly: true });
  await play(2.5);
  expect(hooks.draw.mock.calls.map(([seconds]) => seconds)).toEqual([0, 0]);
});
