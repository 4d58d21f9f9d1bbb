// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { keepResult, record, recordedLevel } from "../../../web/crazy-tanks/record.js";
import { replayAdapter } from "../../../web/crazy-tanks/replays/adapter.js";
import en from "../../../web/crazy-tanks/words/en.js";
import { savedInALine } from "../../../web/kit/replays/captions.js";
import { GameSession } from "../../../web/kit/rules/game-session.js";
import { speak } from "../../../web/kit/words/language.js";

test("a match goes on the record once, however often its ending is played, and a room's never", () => {
  const win = { state: {}, outcome: "win" };
  let credited;
  for (const source of ["local", "local", "room", "replay"]) {
    const session = new GameSession(source, undefined, source === "local" ? { credited } : {});
    session.take({ config: { players: ["human", "hard"], seats: [0], tuning: {}, setup: {} } });
    keepResult(win, session);
    credited = session.credited;
  }
  expect(record.data.matches).toEqual({ hard: { won: 1, played: 1 } });
});

test.each([
  [{ players: ["human", "hard"], seats: [0] }, "Jade · Round 2 · Duel"],
  [{ players: ["human", "human"], seats: [0, 1] }, "Pass & play · Round 2 · Duel"],
  [{ players: ["human", "human"], seats: [0, 1], nicknames: ["Ana", "Bo"] }, "Jade · Round 2 · Duel"],
])("%o is called %s", (config, words) => {
  speak("en", en);
  const opening = { ...config, setup: { tanks: ["jade", "bolt"] } };
  expect(savedInALine(replayAdapter(), { opening, progress: { round: 2 } })).toBe(words);
});

test.each([
  [["human", "gentle", "gentle", "gentle"], {}, "gentle"],
  [["human", "hard", "gentle"], {}, undefined],
  [["human", "hard", "hard"], { teams: [0, 0, 1] }, undefined],
])("a match of %o with %o counts against %s", (players, setup, level) => {
  expect(recordedLevel({ setsRecords: true, config: { players, setup } })).toBe(level);
});

test("teams and Volley have personal bests of their own, and the opening screen's matches keep theirs", () => {
  const category = (more) =>
    replayAdapter().category({
      players: ["human", "hard"],
      seats: [0],
      setup: { tanks: ["jade", "bolt"], ...more },
    });
  expect(category({})).toBe('[2,["hard"],false]');
  expect(new Set([{}, { turns: "volley" }, { teams: [0, 1] }].map(category)).size).toBe(3);
});
