// What the page makes of a worker that may say anything, or nothing.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { FRAME_SCRIPT } from "../../../../web/lab/sandbox/frame.js";
import { Run } from "../../../../web/lab/sandbox/run.js";

vi.mock("virtual:sandbox", () => ({
  facts: { game: { rate: 60, commands: ["move"], mostTicks: 6000, mostCommands: 1500, largestValue: 1000 } },
}));
beforeEach(() => void vi.useFakeTimers());

function begun(quiet = false) {
  const worker = { post: vi.fn(), end: vi.fn(() => Object.assign(worker, { onMessage() {} })) };
  const run = new Run("game", quiet);
  run.begin(worker, {});
  const say = (...messages) => {
    for (const message of messages)
      worker.onMessage(message?.until === undefined ? message : JSON.stringify(message));
  };
  return { run, worker, say };
}

const decision = (tick, more) => ({ tick, commands: [], drawings: [], printed: "", ...more });
const decided = (tick, more) => ({ until: tick, decision: decision(tick, more) });
const moves = (count) => ({ commands: Array(count).fill(["move", 0, 0]) });
const POINT = { kind: "point", at: [0, 0], colour: "red" };

test("reports are gathered into batches, and the worker is ended with the last", async () => {
  const { run, worker, say } = begun();
  say(decided(0), decided(6, { ...moves(1), smuggled: true }));
  expect(await run.next()).toEqual({
    decisions: [decision(0), decision(6, moves(1))],
    until: 6,
    done: false,
  });
  say({ until: 90, done: true, mistake: { cause: "error", traceback: "Oops", line: 2 } });
  const mistake = { cause: "error", traceback: "Oops", line: 2, seconds: 1.5 };
  expect(await run.next()).toEqual({ decisions: [], until: 90, done: true, mistake });
  expect(worker.end).toHaveBeenCalledOnce();
});

test("a quiet run keeps only commands", async () => {
  const { run, say } = begun(true);
  say(decided(6, { ...moves(1), printed: "x", drawings: [POINT] }));
  expect((await run.next()).decisions).toEqual([decision(6, moves(1))]);
});

test.each(
  Object.entries({
    "no JSON": ["{"],
    "no message": [null],
    "an unknown command": [decided(12, { commands: [["cheat", 0, 0]] })],
    "a value that the rules refuse": [decided(12, { commands: [["move", 1e9, 0]] })],
    "too many commands at once": [decided(12, moves(1001))],
    "too many commands in all": [decided(12, moves(800)), decided(18, moves(800))],
    "too long a print": [decided(12, { printed: "x".repeat(30_000) })],
    "too many drawings": [decided(12, { drawings: Array(301).fill(POINT) })],
    "a colour that is an address": [decided(12, { drawings: [{ ...POINT, colour: "url(x)" }] })],
    "a line without an end": [decided(12, { drawings: [{ ...POINT, kind: "line" }] })],
    "time going back": [{ until: 5 }],
    "time past the game's end": [{ until: 6001 }],
    "a decision twice": [decided(6)],
    "a decision of another time": [{ until: 12, decision: decision(9) }],
    "a cause that only the page can know": [{ until: 12, mistake: { cause: "policy", traceback: "" } }],
    "a flood of calls": Array(50).fill({ calling: true }),
    "a flood of reports": Array(50).fill({ until: 6 }),
  }),
)("%s ends the run, and keeps what came before", async (_, lies) => {
  const { run, worker, say } = begun();
  say(decided(6), ...lies);
  const { decisions, done, mistake } = await run.next();
  expect([decisions[0], done, mistake.cause]).toEqual([decision(6), true, "error"]);
  expect(mistake.traceback).toContain("broken the Lab's Python");
  expect(worker.end).toHaveBeenCalledOnce();
});

test("a call that stays silent is ended from outside, but slow rules are waited for", async () => {
  const { run, worker, say } = begun();
  say({ calling: true }, decided(120));
  vi.advanceTimersByTime(10_000);
  say({ calling: true });
  vi.advanceTimersByTime(2000);
  expect(run.done).toBe(false);
  vi.advanceTimersByTime(600);
  expect((await run.next()).mistake).toEqual({ cause: "too-long", traceback: "", seconds: 2 });
  expect(worker.end).toHaveBeenCalledOnce();
});

test("a bot that follows a game may be asked twice at one tick, and waits as long as the player does", async () => {
  const { run, worker, say } = begun();
  worker.post.mockImplementation(() => say({ calling: true }, decided(0, moves(1))));
  for (let count = 0; count < 20; count++) {
    expect((await run.ask([], 0)).decisions).toEqual([decision(0, moves(1))]);
    vi.advanceTimersByTime(20_000);
  }
  expect(run.done).toBe(false);
});

test("the policy in the manual has the hash of the frame's script, which never changes", () => {
  const hash = createHash("sha256").update(FRAME_SCRIPT).digest("base64");
  expect(hash).toBe("7sYtCizibzSRl9Rw9VqSpUcBAxAcvcuFf0xpcIrWwWE=");
  expect(readFileSync("docs/publishing.md", "utf8")).toContain(`'sha256-${hash}'`);
});
