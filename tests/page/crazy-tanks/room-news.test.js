// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { addRoomNews, secondsLeft } from "../../../web/crazy-tanks/online/room-news.js";

const tank = (fate = null) => ({ fate, ready: false, gifts: fate ? 3 : 0, wish: null });
const volley = (phase, tanks = [tank(), tank(), tank()]) => ({ turns: "volley", phase, sea: 0, tanks });
const match = (members, asides = []) => ({ began: { members }, asides: new Map(asides) });

test.each([
  ["in the room's round", "aiming", 500, [false, true, true]],
  ["in the round before it", "waiting", 499, [false, false, false]],
  ["in a flight", "flight", 500, [false, false, false]],
])("who is ready %s", (_, phase, ticks, ready) => {
  const state = volley(phase);
  addRoomNews({ state, ticks }, { turn: { since: 500, awaited: [0] } }, match([1, 2, 0]));
  expect(state.tanks.map((one) => one.ready)).toEqual(ready);
});

test.each([
  ["shows at once", [1, 2, 0], { gifts: 3, wish: [7, 0, -9] }],
  ["is not offered once no person is left", [1, 0, 0], { gifts: 0, wish: null }],
])("a crate %s", (_, members, shown) => {
  const state = volley("aiming", [tank("sunk"), tank(), tank()]);
  addRoomNews({ state, ticks: 0 }, {}, match(members, [[0, [0, 0, "drop", 7, -9]]]));
  expect(state.tanks[0]).toMatchObject(shown);
});

test("a round's timer shows the time of each person at the most crowded device", () => {
  const room = { turn: { endsIn: 99 }, choices: { turns: "volley", timer: 45, roundTimer: 20 } };
  const left = (members) =>
    secondsLeft(
      { room, match: match(members), status: "connected", toldAt: performance.now() },
      volley("waiting"),
    );
  expect([left([1, 0, 0]), left([1, 2, 1])]).toEqual([20, 40]);
});
