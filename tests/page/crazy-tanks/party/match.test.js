// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import { FIELD } from "../../../../web/crazy-tanks/catalogue.js";
import html from "../../../../web/crazy-tanks/index.html?raw";
import { spotBeside } from "../../../../web/crazy-tanks/party/match/island-map.js";
import { PartyMatch } from "../../../../web/crazy-tanks/party/match/party-match.js";
import { Armour } from "../../../../web/crazy-tanks/ui/hud/armour.js";
import { Tags } from "../../../../web/crazy-tanks/ui/hud/tags.js";
import { verdictOf } from "../../../../web/crazy-tanks/ui/naming.js";
import { Result } from "../../../../web/crazy-tanks/ui/result.js";
import en from "../../../../web/crazy-tanks/words/en.js";
import { speak } from "../../../../web/kit/words/language.js";
import { state, tank } from "../match.js";

// These paint on a canvas.
vi.mock("../../../../web/crazy-tanks/party/scene/party-scene.js", () => ({ PartyScene: class {} }));
vi.mock("../../../../web/crazy-tanks/party/match/island-map.js", async (original) => ({
  ...(await original()),
  paintMap() {},
}));

const AI = { player: "hard", own: false };
const OUT = { fate: "wrecked", gifts: 3 };
/** Dry to the west of the middle. */
const SHORE = { sea: 0, surface: ({ x }) => (x < 0 ? 10 : 0) };
const find = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const handOver = () => find("#hand-over").open && find("#hand-over h2").textContent;
let party, rules, flow, onCover;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance"] });
  document.body.innerHTML = html.slice(html.indexOf("<main"), html.indexOf("</body>"));
  speak("en", en);
  new Armour();
  new Tags();
  rules = { session: { pausable: true }, send: vi.fn() };
  flow = Object.assign(new EventTarget(), { interrupt: vi.fn((dialog) => dialog.showModal()) });
  onCover = vi.fn();
  party = new PartyMatch({ rules, flow, world: { heightMap: SHORE }, onCover });
});

/** Each of `tanks` is what one seat has of its own. */
function take(tanks, changes = {}, frame = {}) {
  const now = state({
    turns: "volley",
    party: true,
    tanks: tanks.map((own, seat) => tank(seat, own)),
    ...changes,
  });
  party.take({ state: now, events: [], ticks: 0, ...frame });
}
function takeOver(afterMs = 1000) {
  vi.advanceTimersByTime(afterMs);
  find("#hand-over .primary").click();
}

test("a double press of Fire does not take the next person's turn", () => {
  take([{ ready: true }, {}, AI], { seat: 1 });
  takeOver(150);
  expect(handOver()).toBe("Pass to Player 2");
  takeOver();
  expect(handOver()).toBe(false);
});

test("people aim one after another behind a cover, and the launch waits for them to gather", () => {
  take([{}, {}, AI], {}, { config: {} });
  expect(handOver()).toBe("Player 1 aims first");
  takeOver();
  take([{}, {}, { ...AI, ready: true }]);
  expect(handOver()).toBe(false);

  onCover.mockClear();
  take([{ ready: true }, {}, AI], { seat: 1 });
  expect([handOver(), party.covered, onCover.mock.calls.length]).toEqual(["Pass to Player 2", true, 1]);
  expect(all("#armour [data-ready=true]")).toEqual([find("#armour button")]);
  takeOver();

  take([{}, {}, AI], { seat: 1, phase: "reveal" }, { events: [{ kind: "reveal" }] });
  expect([handOver(), flow.interrupt.mock.calls.length]).toEqual(["Everyone is ready", 1]);
  takeOver();
  take([{}, {}, AI], { round: 2 });
  expect([handOver(), party.covered]).toEqual(["Player 1 aims first", false]);
});

test.each([
  ["one person", [{}, AI], {}],
  ["one person who is left", [{}, OUT, AI], {}],
  ["people in turns", [{}, {}], { turns: "alternate" }],
])("there is no hand-over for %s", (_, tanks, changes) => {
  take(tanks, changes, { config: {} });
  expect(handOver()).toBe(false);
});

test("a match that is carried on hides the turn in play, from the map as well", () => {
  take([{}, {}, OUT], { round: 4, phase: "jump" }, { config: {}, ticks: 900 });
  expect([party.covered, all(".offer-drop:not([hidden])")]).toEqual([true, []]);
  takeOver();
  take([{ ready: true }, {}, OUT], { round: 4, seat: 1 });
  expect(all(".offer-drop:not([hidden])")).toEqual([find("#hand-over .offer-drop")]);
});

test("Esc pauses and uncovers nothing, and the cover goes with the turn or the match", () => {
  take([{}, {}], {}, { config: {} });
  find("#hand-over").dispatchEvent(new Event("cancel", { cancelable: true }));
  find("#hand-over").close();
  expect([find("#paused").open, party.covered]).toEqual([true, true]);
  rules.session.pausable = false;
  take([{}, {}], { phase: "reveal" }, { events: [{ kind: "reveal" }] });
  expect(handOver()).toBe(false);
  take([{}, {}], { round: 2 });
  Object.assign(flow, { phase: "menu" }).dispatchEvent(new Event("phase"));
  expect(handOver()).toBe(false);
});

test("a player who is out drops a crate on dry land, or beside a tank", () => {
  take([{}, { ...OUT, gifts: 0 }, OUT, { ...AI, ...OUT }, AI], { turns: "alternate" }, { config: {} });
  find("#hud .offer-drop").click();
  expect(all("#crate-drop .givers button").map(({ dataset }) => dataset.seat)).toEqual(["2"]);
  const map = find("#crate-drop canvas");
  map.getBoundingClientRect = () => new DOMRect(0, 0, FIELD.width, FIELD.depth);
  const press = (x) =>
    map.dispatchEvent(new MouseEvent("click", { clientX: FIELD.width / 2 + x, clientY: FIELD.depth / 2 }));
  press(65);
  expect(find("#crate-drop p").textContent).toMatch("Crates sink");
  press(-65);
  find("#crate-drop .map button").click();
  expect(rules.send.mock.calls).toEqual([
    ["drop", { seat: 2, x: -65, y: 0 }],
    ["drop", { seat: 2, x: -52, y: 0 }],
  ]);
});

test("a crate for a tank on the shore is put inland", () => {
  expect(spotBeside([-1, 10, 0], SHORE).x).toBeLessThan(0);
});

test("the result names the team, puts its tanks first, and gives everyone an award", () => {
  const tanks = [0, 1, 2, 3].map((seat) => tank(seat, { team: seat % 2, dealt: 0, ...(seat === 3 && AI) }));
  const awards = ["oops", "wrecker", "good-sport", "explorer"].map((id) => ({ id, value: 7 }));
  const over = state({ tanks, awards, winner: 3, winners: [1, 3], teamed: true, party: true });
  new Result().write({ state: over, outcome: "win" }, undefined, party.withAwards);
  expect(find("#verdict").textContent).toBe("Team Moon wins!");
  expect(all("#result .award b").map(({ textContent }) => textContent)).toEqual([
    "Wrecking ball",
    "Explorer",
    "Oops!",
    "Good sport",
  ]);
});

test.each([
  [[{}, {}, AI], 1, "win", "Player 2 wins!"],
  [[{}, {}, { ...AI, twin: 3 }], 2, "loss", "Bolt 3 wins!"],
  [[{}, AI, AI], 2, "loss", "Defeat"],
  [[{}, {}, AI], undefined, "draw", "Draw"],
])("a party of %o that seat %s wins is told so", (seats, winner, outcome, headline) => {
  const tanks = seats.map((own, seat) => tank(seat, own));
  expect(verdictOf(state({ tanks, winner, party: true }), outcome).headline).toBe(headline);
});
