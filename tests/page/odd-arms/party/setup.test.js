// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { InputRouter } from "../../../../web/kit/input/router.js";
import { BINDINGS } from "../../../../web/odd-arms/input/bindings.js";
import { SetupScreen } from "../../../../web/odd-arms/party/setup/screen.js";
import { plugIn, tapKey } from "../../kit/input/hardware.js";
import { openPage } from "../battle/frames.js";
import { LOADOUTS } from "./frames.js";

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});
afterEach(vi.useRealTimers);

async function opened(shelf = []) {
  openPage();
  const game = {
    menu: { loadout: LOADOUTS[0], mode: "classic" },
    portraits: { show() {}, preview() {} },
    modelSlots: { load() {} },
    sounds: { play() {} },
    flow: {},
    career: { standing: async () => ({ levels: 1 }) },
    input: { router: new InputRouter(BINDINGS) },
  };
  const toys = { all: new Map(shelf.map((name) => [name, { name }])), refresh() {}, open: () => true };
  const start = vi.fn();
  await new SetupScreen(game, { toys, start }).open();
  const texts = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
  return {
    game,
    start,
    titles: () => texts(".seat-card:is([data-state=person], [data-state=bot]) h3"),
    /** Lets a party that is ready begin, and gives its places. */
    begun() {
      vi.runAllTimers();
      return start.mock.lastCall?.[0];
    },
  };
}

const click = (selector) => document.querySelector(selector).click();
const type = (keys) => {
  for (const key of keys.split(" ")) tapKey(key);
};

test("both halves of the keyboard and two pads choose at the same time, and begin when all are ready", async () => {
  const { titles, begun } = await opened(["Blob"]);
  const [first, second] = [plugIn(0), plugIn(1)];
  type("ArrowUp KeyA");
  first.tap("Y");
  second.tap("A");
  expect(titles()).toEqual(["Arrow keys", "WASD", "Gamepad 1", "Gamepad 2"]);
  type("ArrowLeft KeyS KeyD");
  for (const button of ["Down", "Down", "Down", "Right", "A"]) first.tap(button);
  type("Enter Space");
  expect(begun()).toBeUndefined();
  second.tap("A");
  expect(begun()).toMatchObject([
    { device: "rightKeys", loadout: { hero: "snail" } },
    { device: "leftKeys", loadout: { hero: "frog", returning: "croissant" } },
    { device: "pad0", loadout: { hero: "shroom" }, toy: "Blob" },
    { device: "pad1", toy: "" },
  ]);
});

test("one hero is no party, and a pad alone can add a buddy and choose the mode", async () => {
  const { begun, game } = await opened();
  const pad = plugIn(0);
  for (const button of ["A", "A", "Start"]) pad.tap(button);
  expect(begun()).toBeUndefined();
  for (const wanted of [".add-buddy", "#together [data-mode=night]"]) {
    for (let left = 20; left > 0 && !document.querySelector(`${wanted}.cursor`); left--) pad.tap("Down");
    pad.tap("A");
  }
  expect([begun().map(({ player }) => player), game.menu.mode]).toEqual([["human", "buddy"], "night"]);
});

test("a latecomer holds the start back, and at a full table takes the last buddy's seat", async () => {
  const { titles, begun } = await opened();
  type("KeyW");
  for (const _ of [1, 2, 3, 4]) click(".add-buddy");
  type("Space ArrowUp");
  expect([titles(), begun()]).toEqual([["WASD", "Buddy", "Buddy", "Arrow keys"], undefined]);
});

test("the press that makes the browser list a pad joins, and B or unplugging leaves", async () => {
  const { titles } = await opened();
  const [first, second] = [0, 1].map((slot) => plugIn(slot, { stuck: ["A"] }));
  expect(titles()).toEqual(["Gamepad 1", "Gamepad 2"]);
  first.tap("B");
  expect([titles(), document.querySelector("#together").open]).toEqual([["Gamepad 2"], true]);
  second.unplug();
  expect(titles()).toEqual([]);
});
