// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { speak } from "../../../web/kit/words/language.js";
import { catalogue } from "../../../web/odd-arms/catalogue.js";
import { giftWords, withPower } from "../../../web/odd-arms/gift.js";
import { POWER_EFFECTS } from "../../../web/odd-arms/night/scene/effects/powers.js";
import { runFor } from "../../../web/odd-arms/party/seats.js";
import tiles from "../../../web/odd-arms/powers/tiles.svg?raw";
import dialogWords from "../../../web/odd-arms/powers/words/dialog/en.js";
import words from "../../../web/odd-arms/powers/words/en.js";
import { wornPowers } from "../../../web/toys/shelf/worn.js";

const CAT = catalogue.firstLoadout;

beforeEach(() => {
  speak("en", words);
  wornPowers.clear();
  wornPowers.set("hero:cat", { id: "dash:ice", name: "Frosty" });
});

test("a loadout has the power of the toy that its hero wears, and no other", () => {
  expect(withPower(CAT)).toEqual({ ...CAT, power: "dash:ice" });
  expect(withPower({ ...CAT, hero: "frog", power: "dash:ice" })).toStrictEqual({ ...CAT, hero: "frog" });
});

test.each(["dash:nuke", "constructor:ice", "dash:ice:9", ""])(
  "a toy with the power %j plays with its hero's gift",
  (id) => {
    wornPowers.set("hero:cat", { id, name: "Frosty" });
    expect(withPower(CAT)).toStrictEqual(CAT);
  },
);

test("only the toy's own power goes by the player's name", () => {
  const arrow = expect.any(SVGElement);
  const told = (/** @type {string} */ power) => giftWords({ ...CAT, power }, "power");
  expect(told("dash:ice")).toMatchObject({
    name: "Frosty",
    text: ["When I dash ", arrow, " ice bursts out"],
  });
  expect(told("kill:fire")).toMatchObject({
    name: "Victory Boom",
    text: ["When I beat 20 enemies ", arrow, " fire goes boom"],
  });
});

test("a friend does not inherit the first seat's power", () => {
  const setup = { ...CAT, mode: "night", level: 1, pool: 0, daily: "", power: "dash:ice", friends: [CAT] };
  expect([0, 1].map((seat) => runFor({ setup, catalogue }, seat, "cat").setup.power)).toEqual([
    "dash:ice",
    undefined,
  ]);
});

test("every trigger and effect has its picture and words, and every effect its burst", () => {
  const { triggers, effects } = catalogue.powers;
  const keys = [...Object.keys(triggers).map((id) => `when.${id}`), ...effects.map((id) => `then.${id}`)];
  for (const key of keys) {
    const id = key.slice(5);
    expect(tiles).toContain(`<symbol id="${id}"`);
    expect(Object.keys({ ...words, ...dialogWords })).toEqual(
      expect.arrayContaining([key, `${key}.name`, `tile.${id}`]),
    );
  }
  expect(Object.keys(POWER_EFFECTS)).toEqual(effects.map((id) => `power-${id}`));
});
