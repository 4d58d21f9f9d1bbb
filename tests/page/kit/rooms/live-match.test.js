// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { LiveMatch } from "../../../../web/kit/rooms/live/match.js";

const BEGAN = { kind: "began", match: 1, config: { seed: 5, setup: {} }, members: [1, 2] };
const batch = (since, more) => ({ kind: "batch", since, until: since + 2, rows: [], lead: 0, ...more });
const OUTGOING = { sent: 1, tick: 9, commands: [], away: false };

function join(member = 2, ...answers) {
  const follow = vi.fn(() => answers.shift() ?? { outgoing: OUTGOING });
  const kit = {
    netplay: async () => ({ enter() {}, follow }),
    connection: { number: 1, send: vi.fn() },
    isAway: () => false,
    onProgress: vi.fn(),
  };
  return { ...kit, match: new LiveMatch(BEGAN, member, kit), follow };
}

afterEach(() => vi.restoreAllMocks());

test("a page that is far behind reports its progress, and gives each command once", async () => {
  const { match, follow, onProgress } = join(2, { progress: 0.5 });
  await match.advance(1, ["command"]);
  expect(onProgress.mock.calls).toEqual([[0.5], [1]]);
  expect(follow.mock.calls.map(([, commands]) => commands)).toEqual([["command"], []]);
});

test("a new socket counts only once it has brought the whole record", async () => {
  const { match, follow, connection } = join();
  match.hear(batch(0));
  await match.open();
  expect(connection.send).toHaveBeenCalledExactlyOnceWith({ kind: "input", match: 1, ...OUTGOING });
  connection.number = 2;
  match.hear(batch(2));
  await match.advance(1, []);
  expect(follow.mock.lastCall[2]).toMatchObject({ connection: 0, heard: [] });
  expect(connection.send).toHaveBeenCalledOnce();
  for (const since of [0, 2]) match.hear(batch(since));
  await match.advance(1, []);
  expect(follow.mock.lastCall[2]).toMatchObject({ connection: 2, heard: [{ since: 0 }, { since: 2 }] });
});

test("a hidden player asks for the buddy until the room has heard, and a watcher never does", () => {
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  const now = vi.spyOn(performance, "now");
  const [player, watcher] = [join(), join(3)];
  const asked = [
    batch(0),
    batch(2),
    batch(4, { standIns: [1] }),
    batch(6, { standIns: [1], awaited: [1] }),
  ].map((news, index) => {
    now.mockReturnValue(index < 2 ? 0 : 2000);
    for (const { match } of [player, watcher]) match.hear(news);
    return player.connection.send.mock.calls.length;
  });
  expect(asked).toEqual([1, 1, 1, 2]);
  expect(player.connection.send.mock.lastCall[0].away).toBe(true);
  expect(watcher.connection.send).not.toHaveBeenCalled();
});
