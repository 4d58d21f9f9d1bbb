// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import { speak } from "../../../web/kit/words/language.js";
import { Lab } from "../../../web/lab/lab.js";
import { LESSONS } from "../../../web/lab/lessons/lessons.js";
import { mountLessons } from "../../../web/lab/lessons/mount.js";
import en from "../../../web/lab/lessons/words/en.js";
import uk from "../../../web/lab/lessons/words/uk.js";
import { mountReference } from "../../../web/lab/reference/mount.js";

const MISTAKE = { cause: "error", line: 1, traceback: "", seconds: 0 };

/** A bot's text lists what it reaches on each seed, with its stars, or "mistake". */
function open() {
  document.body.innerHTML = '<div id="lessons"></div><div id="reference"></div>';
  speak("en", {});
  const lab = new Lab();
  const sandbox = {
    stop() {},
    async *run(source, { config }) {
      const seeds = LESSONS.find(({ id }) => id === lab.bot.lesson).seeds;
      const game = JSON.parse(source)[seeds.indexOf(config.seed)];
      yield { decisions: [game], until: 1, done: true, mistake: game === "mistake" ? MISTAKE : undefined };
    },
  };
  const judge = async (_, [[reached, stars]]) => ({ ticks: 1, verdict: { reached, stars } });
  mountLessons(lab, { sandbox, stage: { judge, skipToEnd() {} } });
  mountReference(lab);
  const runs = [];
  lab.on("run", ({ request }) => runs.push(request.config.seed));
  lab.open(lab.bot);
  return { lab, runs };
}

const named = (name) =>
  [...document.querySelectorAll("button")].find((it) => (it.title || it.textContent).startsWith(name));
const verdict = () => document.querySelector(".verdict");
const kept = () => JSON.parse(localStorage.getItem("playbench:lab:lessons"));

async function check(lab, source) {
  lab.edit({ source });
  named("Check").click();
  await vi.waitUntil(() => verdict().dataset.passed, { interval: 1, timeout: 60_000 });
  return verdict().textContent;
}

beforeEach(() => {
  localStorage.clear();
  history.replaceState(null, "");
});

test("a lesson earns the stars of its weakest game, shows that game, and keeps the most", async () => {
  const { lab, runs } = open();
  named("Start lesson 1").click();
  expect(await check(lab, "[[20, 3], [6, 0], [4, 0]]")).toBe(
    "Not yet. Steps: 4 on seed 3, and the goal is 7.",
  );
  expect([runs, kept(), named("Next").hidden]).toEqual([[3], null, true]);
  expect(await check(lab, "[[20, 3], [16, 2], [20, 3]]")).toMatch("Steps: 16. Get to 20");
  await check(lab, "[[11, 1], [20, 3], [20, 3]]");
  named("Watch seed 2").click();
  expect(runs).toEqual([3, 2, 1, 2]);
  expect(kept()).toEqual({ version: 1, data: { stars: { "first-steps": 2 } } });
  open();
  expect(named("Lesson 1:").title).toMatch("Stars: 2");
});

test("the widest miss is the weakest, and a mistake ends the check", async () => {
  const { lab } = open();
  named("Lesson 8:").click();
  expect(lab.request.config.tuning).toEqual({ strongest_wind: 0 });
  expect(await check(lab, "[[8, 0], [30, 0], [0, 3]]")).toMatch("Missed by 30 m on seed 5");
  expect(await check(lab, '[[0, 3], "mistake"]')).toMatch("mistake on seed 5");
  expect(kept()).toBe(null);
});

test("Stop, or another lesson, ends a check with no stars", async () => {
  const { lab, runs } = open();
  for (const interrupt of [() => lab.stop(), () => named("Lesson 2:").click()]) {
    named("Lesson 1:").click();
    lab.edit({ source: "[[20, 3], [20, 3], [20, 3]]" });
    named("Check").click();
    interrupt();
    await new Promise((resolve) => setTimeout(resolve));
    expect([verdict().textContent, kept(), runs]).toEqual(["", null, []]);
  }
});

test("a pupil's text comes back with its lesson, and starting afresh keeps it", () => {
  const { lab } = open();
  named("Lesson 1:").click();
  lab.edit({ source: "mine" });
  named("Lesson 2:").click();
  expect(lab.source).toBe(LESSONS[1].source);
  named("Lesson 1:").click();
  expect(lab.source).toBe("mine");
  named("Start afresh").click();
  expect(lab.source).toMatch("SPEED = 0.2");
  lab.edit({ source: "again" });
  expect(
    lab.library
      .all()
      .map(({ source }) => source)
      .sort(),
  ).toEqual(["again", "mine"]);
});

test("every lesson has its words, with the same code and gaps in both languages", () => {
  const fixed = (text) => text.match(/\{\w+\}|>>>.*/gs) ?? [];
  for (const { id } of LESSONS) {
    for (const part of ["title", "text", "goal", "figure", "hint"]) {
      expect(fixed(uk[`${id}.${part}`])).toEqual(fixed(en[`${id}.${part}`]));
    }
  }
});

test("the reference follows the game, finds keys at any depth, and puts one into the bot", () => {
  const { lab } = open();
  const [inserted, search] = [[], document.querySelector("#reference input")];
  lab.on("insert", (text) => inserted.push(text));
  search.value = "Heading";
  search.dispatchEvent(new Event("input"));
  document.querySelector("#reference button").click();
  expect(inserted).toEqual(['view["enemies"][0]["heading"]']);
  named("Lesson 7:").click();
  expect(document.querySelector("#reference").textContent).toBe("Nothing here has those words.");
});
