import { expect, test, vi } from "vitest";
import { LabFriend } from "../../../../web/odd-arms/party/lab/lab-friend.js";

function friendWho(answer, source = "class Bot") {
  const [run, onFault] = [{ ask: vi.fn(async () => answer), fail: vi.fn() }, vi.fn()];
  return { run, onFault, friend: new LabFriend({ follow: () => run }, source, { seats: [1] }, onFault) };
}

test("it is told each row once, and is not asked again while it thinks or too soon", async () => {
  const { friend, run } = friendWho({ decisions: [{ commands: [] }] });
  friend.take(["a"]);
  const thinking = friend.ask(0, 6);
  friend.take(["b"]);
  friend.ask(9, 6);
  await thinking;
  for (const ticks of [5, 10]) await friend.ask(ticks, 6);
  expect(run.ask.mock.calls).toEqual([
    [["a"], 0],
    [["b"], 10],
  ]);
});

test("it gives one command of each kind, and cannot end the run", async () => {
  const commands = [...Array(500).fill(["move", 1, 0]), ["dash", 0, 0], ["move", 0, 1], ["clock-out", 0, 0]];
  const { friend } = friendWho({ decisions: [{ commands }] });
  await friend.ask(0, 6);
  expect([friend.commands(), friend.commands()]).toEqual([
    [
      ["dash", 0, 0],
      ["move", 0, 1],
    ],
    [],
  ]);
});

test("after a mistake its hero stands still, and the players are told once", async () => {
  const { friend, onFault } = friendWho({ done: true, decisions: [], mistake: { cause: "error", line: 7 } });
  for (const ticks of [0, 60]) await friend.ask(ticks, 6);
  expect([friend.commands(), onFault.mock.calls]).toEqual([[["move", 0, 0]], [["failed", 7]]]);
});
