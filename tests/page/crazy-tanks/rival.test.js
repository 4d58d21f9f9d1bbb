// A saved bot in a match: when it is asked, and what its mistakes cost.
import { expect, test, vi } from "vitest";
import { BotSeat } from "../../../web/crazy-tanks/rival/bot-seat.js";
import { BotTransport } from "../../../web/crazy-tanks/rival/bot-transport.js";
import { playedBy } from "../../../web/kit/rules/players.js";

const PASS = [["pass", 0, 0]];
const AIM = [["bearing", 9, 0]];
const answer = (commands) => ({ decisions: [{ commands }], done: false });

function seated(answers, source = "text") {
  const ask = vi.fn(async () => (answers.length > 1 ? answers.shift() : answers[0]));
  const [sandbox, onFault] = [{ follow: vi.fn(() => ({ ask })) }, vi.fn()];
  return { bot: new BotSeat(sandbox, source ?? undefined, { seats: [0] }, onFault), ask, sandbox, onFault };
}

test("a mistake costs a turn, and a fresh bot is then told the whole match", async () => {
  const failure = { decisions: [], done: true, mistake: { cause: "too-long", line: 7 } };
  const { bot, ask, sandbox, onFault } = seated([answer(AIM), failure, answer(AIM)]);
  const given = [];
  for (const row of ["a", "b", "c"]) {
    bot.take([row]);
    given.push(await bot.decide(1));
  }
  expect(given).toEqual([AIM, PASS, AIM]);
  expect(ask.mock.calls.map(([rows]) => rows.join(""))).toEqual(["a", "b", "abc"]);
  expect([sandbox.follow.mock.calls.length, onFault.mock.calls]).toEqual([2, [["slow", 7]]]);
});

test("a deleted bot passes", async () => {
  const { bot, onFault } = seated([], null);
  expect([await bot.decide(0), onFault.mock.calls]).toEqual([PASS, [["gone", undefined]]]);
});

test.each([
  [[], 300],
  [Array(1000).fill(AIM[0]), 2],
])("a bot that never fires passes, and has a whole turn the next time", async (commands, allowed) => {
  const { bot } = seated([answer(commands)]);
  for (let count = 0; count < allowed; count++) expect(await bot.decide(0)).toBe(commands);
  expect(await bot.decide(0)).toEqual(PASS);
  bot.beginTurn();
  expect(await bot.decide(0)).toBe(commands);
});

/** Rules in which the bot's turn lasts a second. */
function match(isLeft = () => false) {
  const given = [];
  const frameAt = (ticks) => {
    const state = { phase: "aiming", seat: ticks < 60 ? 0 : 1 };
    return { state, ticks, time: ticks / 60, tick: 1 / 60, recorded: [], events: [] };
  };
  const advance = vi.fn(async (now, commands) => {
    given.push(...commands.map(([stamp, name, , , seat]) => [Math.floor(stamp * 60), name, seat]));
    return frameAt(Math.floor(now * 60));
  });
  return {
    given,
    advance,
    transport: new BotTransport({ advance }, seated([answer(AIM)]).bot, frameAt(0), isLeft),
  };
}

test.each([144, 60, 4])(
  "at %i frames a second it decides every six ticks, and no time is skipped",
  async (rate) => {
    const { given, transport, advance } = match();
    let [frames, frame] = [0];
    while (frame?.state.seat !== 1) frame = await transport.advance(++frames / rate, []);
    expect(given).toEqual(Array.from({ length: 10 }, (_, count) => [6 * count, "bearing", 0]));
    expect(frame.time).toBeCloseTo(frames / rate, 1);
    await transport.advance(frames / rate + 0.1, [[frames / rate + 0.05, "charge", 0, 0, 1]]);
    expect(given.at(-1)).toEqual([63, "charge", 1]);
    expect(advance.mock.lastCall[0]).toBeCloseTo(1.1, 1);
  },
);

test("an answer that comes after the player has left reaches no game", async () => {
  const { transport, advance } = match(() => true);
  transport.advance(1, []);
  await new Promise((resolve) => setTimeout(resolve));
  expect(advance).not.toHaveBeenCalled();
});

test("a match against a saved bot sets no record", () => {
  expect(playedBy({ players: ["lab:1-2", "human"], seats: [1], tuning: {} })).toBe("friends");
});
