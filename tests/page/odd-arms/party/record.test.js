// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { GameSession } from "../../../../web/kit/rules/game-session.js";
import { Career } from "../../../../web/odd-arms/career.js";
import { noteOf } from "../../../../web/odd-arms/party/note.js";
import { bestScore, partyRecord } from "../../../../web/odd-arms/party/record.js";
import { enterRun } from "../../../../web/odd-arms/party/result/result.js";
import { record } from "../../../../web/odd-arms/record.js";
import SAMPLE from "../../../released/hero-party.json";

beforeEach(() => partyRecord.update(() => ({ scores: {} })));

function ended(
  score,
  { source = "local", players = ["human", "buddy"], tuning = {}, mode = "classic" } = {},
) {
  const session = new GameSession(source);
  session.take({ config: { players, tuning, seats: [0] } });
  const summary = { mode, hero: "cat", score, counts: {} };
  const state = { mode, summary, survived: 99, kills: 9, party: { summary: { score, players } } };
  enterRun(state, session);
  return { session, state };
}

test("each mode and size of party has its own best, which only a higher score beats", () => {
  const runs = [
    ended(500),
    ended(500),
    ended(300, { mode: "night" }),
    ended(100, { players: Array(3).fill("human") }),
  ];
  expect(runs.map(({ session }) => noteOf(session)?.record)).toEqual([500, undefined, 300, 100]);
  expect([bestScore("classic", 2), bestScore("night", 2), bestScore("classic", 3)]).toEqual([500, 300, 100]);
});

test.each([{ source: "replay" }, { source: "bot" }, { tuning: { hp: 1 } }, { players: ["human", "lab:1"] }])(
  "%j sets no record",
  (run) => {
    ended(500, run);
    expect(partyRecord.data.scores).toEqual({});
  },
);

test("a stored record and a saved run's note open whole", () => {
  for (const [key, text] of Object.entries(SAMPLE.localStorage)) localStorage.setItem(key, text);
  partyRecord.update(() => ({}));
  expect([bestScore("night", 3), partyRecord.data.choices[0].loadout.hero]).toEqual([72_870, "snail"]);
  expect(noteOf(SAMPLE)).toEqual(SAMPLE.credited);
});

test("a run with a buddy leaves the solo bests and the sticker book alone", () => {
  const before = structuredClone(record.data);
  const { session, state } = ended(500);
  new Career({}).take({ state, outcome: "win" }, session);
  expect(record.data).toEqual(before);
});
