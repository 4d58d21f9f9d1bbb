// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { speak } from "../../../../web/kit/words/language.js";
import { catalogue } from "../../../../web/odd-arms/catalogue.js";
import { ENEMY_ROW } from "../../../../web/odd-arms/layouts.js";
import { classicMode } from "../../../../web/odd-arms/modes/classic.js";
import { feed } from "../../../../web/odd-arms/modes/layer.js";
import { nightHud } from "../../../../web/odd-arms/night/ui/hud/layers.js";
import en from "../../../../web/odd-arms/words/en.js";
import ja from "../../../../web/odd-arms/words/ja.js";
import { cut, frame, openPage, rows } from "./frames.js";

const BOSS = { id: "vacuum-cleaner", serial: 1, hp: 30, maxHp: 120, furious: false };
const card = (damage) => ({ id: "orbit-overload", kind: "upgrade", shows: "sardine", figures: { damage } });

const text = (selector) => document.querySelector(selector).textContent;
const shown = (selector) =>
  [...document.querySelectorAll(selector)].filter((part) => !part.closest("[hidden]"));

let show;
beforeEach(() => {
  openPage();
  document.querySelector("#hud").hidden = false;
  const portraits = { show: (canvas, slot) => canvas.setAttribute("data-slot", slot) };
  const layers = [...classicMode(portraits).hud, ...nightHud(portraits)];
  show = (next) => feed(layers, next);
});

test("a cut alone fills the HUD", () => {
  const state = {
    bosses: [BOSS],
    gift: { id: "nine-lives", charge: 1 },
    trinkets: [{ id: "magnet", charge: 0.5 }],
  };
  show(cut("night", { state, hero: { hp: 20.2, dashWait: 1.24 } }));
  expect(["#health b", "#countdown b", "#kills b", "#points"].map(text)).toEqual([
    "21 / 100",
    "2:00",
    "40",
    "1,200 ×1",
  ]);
  expect(text("#dash-key")).toContain("1.2");
  expect(document.querySelector("#hud").className).toBe("wounded");
  expect(shown(".boss").map((bar) => bar.getAttribute("aria-valuenow"))).toEqual(["25"]);
  expect(shown("#pockets [data-slot]").map(({ dataset }) => dataset.slot)).toEqual([
    "hero:cat",
    "trinket:magnet",
  ]);
  expect(shown("#notes li")).toHaveLength(4);
  show(cut("night"));
  expect([shown(".boss").length, shown("#notes li").length]).toEqual([0, 2]);
});

test("a tuned run shows its own numbers, and the next run its own again", () => {
  const night = { ...catalogue.night, pockets: 6, evolvesAt: 9 };
  const tables = { healPerChoice: 77, nova: { energy: 200 }, night };
  show(cut("night", { tables, state: { offer: [card(55), card(55), card(55), card(55)], queued: 1 } }));
  expect(text("#nova-key")).toContain("25%");
  expect(text("#offer h2")).toContain("77");
  expect(text("#offer div button span")).toContain("55");
  expect(text("#notes")).toContain("level 9");
  expect([shown("#offer div button").length, shown("#pockets li").length]).toEqual([4, 7]);

  show(cut("night", { state: { offer: [card(22)], queued: 1 } }));
  expect(text("#nova-key")).toContain("50%");
  expect(text("#offer h2")).toContain(String(catalogue.healPerChoice));
  expect(text("#offer div button span")).toContain("22");
  expect([shown("#offer div button").length, shown("#pockets li").length]).toEqual([1, 5]);
});

test("nothing is written while nothing changes", () => {
  const state = { bosses: [BOSS], offer: [card(22)], queued: 1 };
  show(cut("night", { state }));
  const watcher = new MutationObserver(() => {});
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  show(frame({ state, time: 61 }));
  expect(watcher.takeRecords()).toEqual([]);
  show(frame({ state: { ...state, kills: 41 }, time: 62 }));
  expect(new Set(watcher.takeRecords().map(({ target }) => target.parentElement.closest("p").id))).toEqual(
    new Set(["kills"]),
  );
});

test("a paused battle, which gets no frames, changes its language", () => {
  show(cut("night", { state: { bosses: [BOSS], offer: [card(22)], queued: 1 } }));
  const english = text("body");
  speak("ja", ja);
  expect(["#wave", "#level b"].map(text)).toEqual(["ウェーブ 3", "レベル 2"]);
  expect(["#offer div button b", ".boss", "#notes", "#night-goal"].map(text).join("")).not.toMatch(/[a-z]/i);
  speak("en", en);
  expect(text("body")).toBe(english);
});

test("a new enemy is introduced once, by the run's own catalogue, and not after a seek", () => {
  const tables = { enemies: catalogue.enemies.toReversed() };
  const kind = tables.enemies.findIndex(({ name }) => name === "tin-soldier");
  const arrays = { enemies: rows(ENEMY_ROW, { serial: 1, kind }) };
  const news = () => shown("#news b").map(({ textContent }) => textContent);
  show(cut("night", { tables, time: 0, state: { survived: 0 } }));
  show(frame({ arrays, time: 1 }));
  expect(news()).toEqual(["Tin Soldier"]);
  for (const time of [5, 6]) show(frame({ arrays, time }));
  expect(news()).toEqual([]);
  show(cut("night", { tables, arrays }));
  expect(news()).toEqual([]);
});
