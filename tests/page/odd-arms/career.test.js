// @vitest-environment happy-dom
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { GameSession } from "../../../web/kit/rules/game-session.js";
import { speak } from "../../../web/kit/words/language.js";
import { Career, creditOf } from "../../../web/odd-arms/career.js";
import { nextRunTime, onNewDay } from "../../../web/odd-arms/night/ui/midnight.js";
import { record } from "../../../web/odd-arms/record.js";
import { replayAdapter } from "../../../web/odd-arms/replays/adapter.js";

/** Rules that count kills, and give a sticker and a level for the first thousand. */
const rules = {
  async ask(question, { progress, summary, counted, date }) {
    if (question === "daily") return { seed: Number(date.replaceAll("-", "")) };
    if (question === "standing") return { pool: 0b111 };
    const before = progress.records.kills ?? 0;
    const kills = before + summary.counts.kills - (counted.kills ?? 0);
    const first = before < 1000 && kills >= 1000;
    const won = { feats: first ? ["tidy-up"] : [], evolutions: [], opened: [], level: first ? 2 : undefined };
    return { ...won, progress: { ...progress, records: { kills } } };
  },
};

function session(details, source = "local") {
  const made = new GameSession(source, undefined, details);
  made.take({ config: { players: ["human"], seats: [0], tuning: {} } });
  return made;
}

function frame(kills, outcome) {
  const summary = { mode: "night", hero: "cat", score: 10 * kills, daily: "", counts: { kills } };
  return { state: { summary, kills, survived: 170 }, outcome };
}

const stored = () => [record.data.progress.records.kills, record.data.scores.night?.cat, record.data.level];

beforeEach(() =>
  record.update(({ progress }) => ({ scores: {}, level: 1, progress: { ...progress, records: {} } })),
);

test("a win is stored at once, and counts once through reloads and overtime", async () => {
  let run = session();
  for (const [kills, outcome] of [[1000], [1000], [1400, "win"], [1400, "win"]]) {
    const career = new Career(rules);
    run = session(JSON.parse(JSON.stringify({ id: run.id, credited: run.credited })));
    for (let repeats = 0; repeats < 3; repeats++) career.take(frame(kills, outcome), run);
    await career.settled;
    expect(stored()).toEqual([kills, 10 * kills, 2]);
  }
  expect(creditOf(run)).toMatchObject({ feats: ["tidy-up"], level: 2, beaten: { score: true } });
});

test("clocking out before the rules have answered counts once too, and the next run counts anew", async () => {
  const [career, first, second] = [new Career(rules), session(), session()];
  career.take(frame(1000), first);
  career.take(frame(1000, "win"), first);
  career.take(frame(1000, "win"), second);
  await career.settled;
  expect(stored()).toEqual([2000, 10000, 2]);
  expect([first, second].map((run) => creditOf(run).beaten.score)).toEqual([true, false]);
});

test.each(["bot", "replay"])("a %s's win counts for nothing", async (source) => {
  const career = new Career(rules);
  career.take(frame(1000, "win"), session({}, source));
  await career.settled;
  expect(stored()).toEqual([undefined, undefined, 1]);
});

test("again is the same daily run, or the same night with the trinkets that are open by now", async () => {
  const { renew } = replayAdapter({ career: new Career(rules) });
  const daily = { mode: "night", daily: "2031-01-31", pool: 255 };
  expect(await renew({ setup: daily })).toEqual({ setup: daily, seed: 20310131 });
  expect(await renew({ setup: { hero: "cat", mode: "night", level: 3, pool: 1 } })).toEqual({
    setup: { hero: "cat", mode: "night", level: 3, pool: 0b111 },
  });
});

test("midnight is noticed, after a sleep too, and the next run's time is the device's", () => {
  vi.useFakeTimers({ now: Date.parse("2031-01-31T23:59:58Z") });
  onTestFinished(() => vi.useRealTimers());
  const watcher = vi.fn();
  onNewDay(watcher);
  vi.advanceTimersByTime(1000);
  expect(watcher).not.toHaveBeenCalled();
  vi.advanceTimersByTime(5000);
  vi.setSystemTime("2031-02-03T08:00Z");
  vi.advanceTimersByTime(1000);
  expect(watcher).toHaveBeenCalledTimes(2);
  speak("ja", { "daily.locale": "ja" });
  const next = new Date("2031-02-04T00:00Z");
  expect(nextRunTime()).toBe(`${next.getHours()}:${String(next.getMinutes()).padStart(2, "0")}`);
});
