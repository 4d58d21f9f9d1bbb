// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { openPage, press, text } from "../session/page.js";

const CONFIG = {
  game: "toy",
  edition: "first",
  tuning: {},
  setup: { hero: "cat" },
  seed: 1,
  seats: [0],
  nicknames: [],
};

async function keep({ replays }, at, score, changes = {}) {
  vi.spyOn(Date, "now").mockReturnValue(at);
  const session = { id: `game-${at}`, config: { ...CONFIG, players: ["human"], ...changes } };
  await replays.library.keep(
    session,
    { ticks: 1, outcome: "win", digest: "", figures: { score } },
    new Uint8Array(),
  );
}

test("the last twenty games are kept, and a person's best however old", async () => {
  const page = await openPage();
  for (let at = 0; at < 23; at++) await keep(page, at, 25 - at);
  await keep(page, 23, 900, { players: ["skilled"] });
  await keep(page, 24, 900, { tuning: { speed: 2 } });
  await keep(page, 25, 900, { players: ["human", "human"] });
  expect(await page.replays.library.entries()).toHaveLength(21);

  await press("#open-replays");
  const [latest, bests] = [...document.querySelectorAll("#replays ul")].map(({ children }) =>
    [...children].map((row) => row.textContent),
  );
  expect(latest).toHaveLength(20);
  expect(latest[1]).toContain("Played with tuned rules");
  expect(latest[2]).toContain("A bot’s result");
  expect(bests).toEqual([expect.stringContaining("Score 25")]);
});

test("a bot's game and a room's are kept, and watching keeps nothing", async () => {
  const { replays, start, join, finish } = await openPage();
  await start("robot", { players: ["skilled"] });
  await finish("win");
  expect(text("#whose-result")).toBe("A bot’s result");
  await press("#watch-replay");
  await press("#replay-close");
  await press("#result [value=menu]");
  await join();
  await finish("loss");
  expect(text("#challenge")).toBeUndefined();
  const entries = await replays.library.entries();
  expect(entries.map(({ opening }) => opening.setup.hero).sort()).toEqual(["guest", "robot"]);
});
