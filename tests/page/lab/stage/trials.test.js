// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import { speak } from "../../../../web/kit/words/language.js";
import { Lab } from "../../../../web/lab/lab.js";
import { attempt } from "../../../../web/lab/trials/attempt.js";
import { mountTrials } from "../../../../web/lab/trials/mount.js";

const MISTAKE = { cause: "error", line: 3, traceback: "", seconds: 1 };

/** A bot's text is the highest seed that it wins, and it fails on seed 17. Built-in bots win them all. */
function fakes() {
  const sandbox = {
    async *run(source, { config }) {
      const mistake = config.seed === 17 ? MISTAKE : undefined;
      yield { decisions: [Number(source)], until: 60, done: true, mistake };
    },
  };
  const stage = {
    skipToEnd: vi.fn(),
    rulesOf: async () => ({ version: "1", interval: async (wins, games) => [0, wins / games] }),
    judge: vi.fn(async ({ config: { seed } }, [best = 20], { signal }) => {
      await null;
      signal?.throwIfAborted();
      const outcome = seed <= best ? "win" : "loss";
      return {
        outcome,
        ticks: 60,
        rank: [Number(seed <= best), -seed],
        figures: { survived: seed, kills: 2 },
      };
    }),
  };
  return { sandbox, stage };
}

async function open() {
  document.body.innerHTML = '<div id="trials"></div>';
  speak("en", { "bots.first.odd-arms": "Mine" });
  const [lab, parts] = [new Lab(), fakes()];
  mountTrials(lab, parts);
  lab.open(lab.bot);
  return { lab, ...parts };
}

const named = (name) => [...document.querySelectorAll("button")].find((it) => it.textContent === name);
const table = () =>
  [...document.querySelectorAll("tbody tr")].map((row) => [...row.children].map((cell) => cell.textContent));

async function tryWith(lab, source) {
  lab.edit({ source });
  named("Try 20 seeds").click();
  await vi.waitUntil(() => named("Try 20 seeds"), { interval: 1, timeout: 60_000 });
}

beforeEach(() => {
  localStorage.clear();
  history.replaceState(null, "");
});

test("a bot stands beside its earlier versions and the built-in bots, which play only once", async () => {
  const { lab, stage } = await open();
  await tryWith(lab, "5");
  expect(stage.judge).toHaveBeenCalledTimes(5 * 20);
  const again = await open();
  await tryWith(again.lab, "10");
  expect(again.stage.judge).toHaveBeenCalledTimes(20);
  expect(table().slice(0, 3)).toEqual([
    ["Mine", "50% (0–50)", "", "11", "2"],
    ["Version 1", "25% (0–25)", "", "11", "2"],
    ["idle built-in", "100% (0–100)", "", "11", "2"],
  ]);
  again.lab.edit({ source: "11" });
  expect(
    table()
      .map(([name]) => name)
      .slice(0, 3),
  ).toEqual(["Mine", "Version 2", "Version 1"]);
  named("Version 1").click();
  expect(again.lab.source).toBe("5");
});

test("results hold for any seed on screen, and for no other tuning", async () => {
  const { lab } = await open();
  await tryWith(lab, "5");
  const tableWith = async (change) => {
    lab.request = { game: lab.game, config: { ...lab.request.config, ...change } };
    await new Promise((resolve) => setTimeout(resolve));
    return table().map(([, won]) => won);
  };
  expect(await tableWith({ seed: 9 })).not.toContain("not tried yet");
  expect(await tableWith({ tuning: { speed: 9 } })).toEqual(Array(5).fill("not tried yet"));
});

test("the worst run is the one with a mistake, and is shown at that mistake", async () => {
  const { lab, stage } = await open();
  const [mistakes, runs] = [[], []];
  lab.on("mistake", (mistake) => mistakes.push(mistake));
  lab.on("run", ({ source, request }) => runs.push([source, request.config.seed]));
  await tryWith(lab, "5");
  named("Show the worst run").click();
  expect([mistakes, runs, stage.skipToEnd.mock.calls]).toEqual([[], [["5", 17]], [[]]]);
});

test("a bot that cannot even begin is told so at once, and only once", async () => {
  const { lab, sandbox } = await open();
  const mistake = { ...MISTAKE, seconds: 0 };
  sandbox.run = async function* () {
    yield { decisions: [0], until: 0, done: true, mistake };
  };
  const told = vi.fn();
  lab.on("mistake", told);
  await tryWith(lab, "(");
  expect(told.mock.calls).toEqual([[mistake]]);
  expect(document.querySelectorAll('[data-how="failed"]')).toHaveLength(20);
});

test("Run stops a trial, and a part of one is never kept as a version", async () => {
  const { lab, stage } = await open();
  const judge = stage.judge.getMockImplementation();
  stage.judge.mockImplementation((request, ...rest) => {
    if (request.config.seed === 4) lab.run();
    return judge(request, ...rest);
  });
  await tryWith(lab, "5");
  expect(stage.judge).toHaveBeenCalledTimes(4);
  expect(table()[0]).toEqual(["Mine", "not tried yet"]);
});

test("a mistake after the ticks that were asked for does not count", async () => {
  const request = { game: "odd-arms", config: { seed: 17 } };
  expect((await attempt(fakes(), "5", request)).mistake).toEqual(MISTAKE);
  expect((await attempt(fakes(), "5", request, { ticks: 30 })).mistake).toBeUndefined();
});
