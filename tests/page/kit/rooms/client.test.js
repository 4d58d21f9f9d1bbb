// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { RoomClient } from "../../../../web/kit/rooms/client.js";
import { StatusLine } from "../../../../web/kit/rooms/ui/status-line.js";

const line = vi.hoisted(() => ({}));
vi.mock("../../../../web/kit/rooms/connection.js", () => ({
  Connection: class {
    number = 1;
    constructor(_, handlers) {
      Object.assign(line, handlers);
    }
  },
}));

const BEGAN = { kind: "began", match: 1, config: { seed: 5, setup: {} }, members: [1, 2] };
const batch = (rows) => ({ kind: "batch", since: 0, until: 9, rows, lead: 0 });

function state(turn = {}, online = true) {
  const members = [1, 2].map((id) => ({ id, online }));
  return { kind: "room", members, turn: { seat: 1, standIns: [], timeouts: [0, 0], ...turn } };
}

function enter(you = 1, frame = {}) {
  const share = vi.fn(() => ({ recorded: [], ...frame }));
  const game = { worker: { python: { join() {}, share } } };
  const handlers = { onChange() {}, onTimeout: vi.fn() };
  const client = new RoomClient("", { code: "", secret: "1", seen: 0 }, game, handlers);
  for (const news of [{ kind: "welcome", room: "BCDFGH", you }, BEGAN]) line.onNews(news);
  return { client, handlers, link: () => share.mock.lastCall[2] };
}

test("a long record reaches the rules whole, without the parts that a lost socket brought", async () => {
  const { client, link } = enter();
  const part = (row) => ({ kind: "record", rows: [[row]] });
  for (const news of [part(1), BEGAN, part(1), part(2), batch([[3]]), batch([[4]])]) line.onNews(news);
  await client.match.open();
  expect(link().heard.map(({ rows }) => rows)).toEqual([[[1], [2], [3]], [[4]]]);
});

test("a move that the room has not confirmed goes to the seat's next page, and to no other seat", async () => {
  const draft = { since: 0, until: 9, rows: [[8, 0, "fire"]] };
  await enter(1, { draft }).client.match.open();
  for (const [you, given] of [
    [1, draft],
    [2, undefined],
  ]) {
    const { client, link } = enter(you);
    await client.match.open();
    expect(link().draft).toEqual(given);
  }
});

test("each turn that times out is announced once", () => {
  const { handlers } = enter();
  for (const count of [1, 1, 2, 2]) line.onNews(state({ timeouts: [0, count] }));
  expect(handlers.onTimeout.mock.calls).toEqual([[1]]);
});

test("a new page announces its own seat's timeout, unless its ticket knows of it", () => {
  for (const [timeouts, announced] of [
    [undefined, [[0]]],
    [1, []],
  ]) {
    const { client, handlers } = enter();
    client.ticket.timeouts = timeouts;
    line.onNews(state({ timeouts: [1, 1] }));
    expect(handlers.onTimeout.mock.calls).toEqual(announced);
  }
});

test.each([
  ["a rival who is thinking", 1, state({ standInIn: 60 }), "", []],
  ["a rival who is away", 1, state({ standInIn: 5 }, false), "online.waitingFor", []],
  ["one who has been for long", 1, state({ standInIn: 0 }, false), "online.waitingFor", ["stand-in"]],
  ["one's own turn", 2, state({ standInIn: 0 }), "", []],
  ["a stand-in", 1, state({ standIns: [0] }), "online.benched", ["back"]],
  ["a watcher", 3, state({ standInIn: 0 }), "online.watching", []],
])("the status line for %s", (_, you, room, words, offers) => {
  const { client } = enter(you);
  const sent = [];
  const status = new StatusLine(({ kind }) => sent.push(kind));
  line.onNews(room);
  status.show(client, []);
  for (const button of status.element.querySelectorAll("button:not([hidden])")) button.click();
  expect([status.element.firstChild.textContent, sent]).toEqual([words, offers]);
});
