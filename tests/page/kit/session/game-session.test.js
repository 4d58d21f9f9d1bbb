// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { GameSession } from "../../../../web/kit/rules/game-session.js";
import { openPage, press, text } from "./page.js";

const TARGET = { figures: { score: 1 }, byBot: false };

function session(source, players, { tuning = {}, seats = [0], watched } = {}) {
  const made = new GameSession(source, { watched });
  made.take({ config: { players, seats, tuning } });
  return made;
}

test.each([
  [session("local", ["human", "hard"]), [0], "pausable autosaves keepsReplay setsRecords canChallenge again"],
  [session("local", ["human", "human"], { seats: [0, 1] }), [0, 1], "pausable autosaves keepsReplay again"],
  [session("local", ["human"], { tuning: { speed: 2 } }), [0], "pausable autosaves keepsReplay again"],
  [session("bot", ["skilled"]), [], "pausable keepsReplay canChallenge again"],
  [session("room", ["hard", "human"], { seats: [1] }), [1], "keepsReplay"],
  [session("room", ["human", "human"], { watched: true }), [], "keepsReplay"],
  [session("replay", ["human"]), [], "pausable"],
  [new GameSession("none"), [], "pausable"],
])("a session's source and players decide all else (%#)", (made, seats, traits) => {
  const all = ["pausable", "autosaves", "keepsReplay", "setsRecords", "canChallenge", "again"];
  expect([made.seats, all.filter((trait) => made[trait]).join(" ")]).toEqual([seats, traits]);
});

test("a session keeps the catalogue of its own game", async () => {
  const { rules, start, play } = await openPage();
  await start("cat", { seed: 7 });
  await play(1);
  expect(rules.session.catalogue).toEqual({ of: 7 });
});

test.each([
  ["a person's game", { players: ["human", "hard"] }, "local"],
  ["a bot's game", { players: ["skilled"] }, "bot"],
  ["pass and play", { players: ["human", "human"], seats: [0, 1] }, "local"],
])("after %s, again has the same setup and players and a new seed", async (_, asked, source) => {
  const { rules, start, finish } = await openPage();
  await start("frog", { ...asked, seed: 2 ** 40 });
  await finish("loss");
  await press("#result [value=again]");
  expect(rules.session).toMatchObject({ source, config: { ...asked, setup: { hero: "frog" } } });
  expect(rules.session.config.seed).toBeLessThan(2 ** 40);
});

test("a game has the last word on again, but not in a challenge", async () => {
  const renew = async (request) => ({ ...request, seed: 20310131 });
  const { rules, start, finish } = await openPage({ renew });
  await start();
  await finish("loss");
  await press("#result [value=again]");
  expect(rules.session.config.seed).toBe(20310131);
  await start("cat", { seed: 5, target: TARGET });
  await finish("loss");
  await press("#result [value=again]");
  expect(rules.session.config.seed).toBe(5);
});

test("a challenge stays itself from the pause menu, after a reload and after its replay", async () => {
  let page = await openPage();
  const expectChallenge = () => {
    const { config, target, source } = page.rules.session;
    expect([source, config.seed, config.edition, target]).toEqual(["local", 5, "older", TARGET]);
    expect([text("#target"), page.rules.current.ticks]).toEqual(["To beat: Score 1", 0]);
  };
  await page.start("frog", { seed: 5, edition: "older", target: TARGET });
  await page.play(1);
  page.flow.pause();
  await press("#paused [value=again]");
  await press("#question [value=discard]");
  expectChallenge();

  page = await openPage();
  await press("#continue");
  await press("#paused [value=resume]");
  await page.finish("score", "score", "win");
  expect(text("#challenge-verdict")).toContain("You beat the challenge!");
  await press("#watch-replay");
  expect([page.flow.phase, text("#target")]).toEqual(["watching", undefined]);
  await press("#replay-close");
  await press("#result [value=again]");
  expectChallenge();

  await page.finish("loss");
  await press("#result [value=menu]");
  await page.start();
  expect([page.rules.session.target, text("#target")]).toEqual([undefined, undefined]);
});

test("a double press begins one game", async () => {
  const { python, replays, finish } = await openPage();
  const begun = vi.spyOn(python, "start");
  await Promise.all([0, 1].map(() => replays.launcher.start(() => ({ setup: {} }))));
  await finish("loss");
  await press("#result [value=again]", 2);
  expect(begun).toHaveBeenCalledTimes(2);
});

test("a double press spends once, and holds back nothing else", async () => {
  const { rules, python, start, play } = await openPage();
  await start();
  await play(0.2, "buy", "dash", "dash");
  await play(0.2, "buy");
  expect(python.heard.splice(0)).toEqual(["buy", "dash", "dash"]);
  rules.send("buy");
  rules.send("buy", { x: 1 });
  rules.send("buy", { seat: 1 });
  await play(0.1);
  expect(python.heard).toEqual(["buy", "buy", "buy"]);
});
