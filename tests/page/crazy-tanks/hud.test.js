// @vitest-environment happy-dom
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { catalogue, holdCatalogue } from "../../../web/crazy-tanks/catalogue.js";
import html from "../../../web/crazy-tanks/index.html?raw";
import { writeHelp } from "../../../web/crazy-tanks/ui/help.js";
import { Armour } from "../../../web/crazy-tanks/ui/hud/armour.js";
import { Banner } from "../../../web/crazy-tanks/ui/hud/banner.js";
import { Deck } from "../../../web/crazy-tanks/ui/hud/deck.js";
import { Gear } from "../../../web/crazy-tanks/ui/hud/gear.js";
import en from "../../../web/crazy-tanks/words/en.js";
import { settings } from "../../../web/kit/settings/settings.js";
import { speak } from "../../../web/kit/words/language.js";
import { state, tank } from "./match.js";

document.body.innerHTML = html.slice(html.indexOf("<main"), html.indexOf("</body>"));
speak("en", en);
const controller = { free: true, choose: vi.fn(), read: () => 50, charge: () => 0 };
const [armour, banner, deck, gear] = [Armour, Banner, Deck, Gear].map((Part) => new Part(controller));
writeHelp();
afterEach(() => holdCatalogue(catalogue));

const find = (selector) => document.querySelector(selector);
const each = (selector, attribute) =>
  [...document.querySelectorAll(selector)].map((element) => element.getAttribute(attribute));

test("six tanks have a card each, in their own colours, and a friend's cannot be chosen", () => {
  const tanks = [0, 1, 2, 3, 4, 5].map((seat) => tank(seat, { team: seat % 2 }));
  armour.draw(state({ tanks }), true);
  expect(each("#armour button:not([hidden])", "data-colour")).toEqual(tanks.map(({ colour }) => colour));
  expect(each("#armour button", "aria-disabled").join()).toBe("true,false,true,false,true,false");
  armour.draw(state(), true);
  expect(each("#armour button:not([hidden])", "data-colour")).toEqual(["green", "red", "violet"]);
});

test("a bar shows the share of a tank's own full armour", () => {
  armour.draw(state({ tanks: [tank(0, { armour: 100, fullArmour: 400 }), tank(1)] }), true);
  expect(find("#armour .bar").style.getPropertyValue("--fill")).toBe("0.250");
});

test("a shell that has run out says so, and is locked", () => {
  deck.draw(state({ tanks: [tank(0, { stock: [undefined, 2, 2, 2, 0, 2] }), tank(1)] }), 0);
  expect(each("#ammunition [aria-disabled=true]", "aria-label")).toEqual(["Cataclysm, 0 left"]);
});

test("the deck, the gear and the help follow an edition with other shells and numbers", () => {
  const ammunition = catalogue.ammunition
    .filter(({ id }) => ["high-explosive", "seismic", "sand"].includes(id))
    .map((shell) => ({ ...shell, damage: 77 }));
  holdCatalogue({ ...catalogue, ammunition, movement: 36, elevation: { min: 5, max: 60 } });
  const now = state({ tanks: [tank(0, { stock: [undefined, 1, 3], ammo: 2 }), tank(1)] });
  deck.draw(now, 0);
  gear.draw(now);
  expect(each("#ammunition button", "data-ammo")).toEqual(["high-explosive", "seismic"]);
  expect(find("#gear [aria-pressed=true]").textContent).toBe("Sand 3");
  expect([find("#elevation").min, find("#elevation").max]).toEqual(["5", "60"]);
  expect(find("#move").style.getPropertyValue("--fill")).toBe("0.500");
  expect(find("#help [data-ammo=high-explosive]").textContent).toContain("77");
});

test("the same numbers again, as every seek brings, leave the deck's buttons alone", () => {
  const button = find("#ammunition button");
  holdCatalogue(structuredClone(catalogue));
  expect(find("#ammunition button")).toBe(button);
});

test("a shared match announces each player's turn", () => {
  for (const seat of [0, 1, 2]) {
    banner.announce(state({ seat }));
    banner.draw(state({ seat }), 60);
    expect(find("#banner").textContent).toContain(`Player ${seat + 1}`);
  }
});

test.each(["crates", "rising", "last"])("a page that joins in mid-tide says what comes: %s", (tide) => {
  banner.draw(state({ phase: "tide", tide }), 0);
  expect(find("#banner").textContent).toBe(en[`tide.${tide}`]);
});

test("a duel explains its order of play at the start, and when a tank moves twice running", () => {
  const explains = ([round, seat], tanks = [tank(0), tank(1)]) => {
    const now = state({ tanks, round, seat });
    banner.announce(now);
    banner.draw(now, 0);
    return !find("#turn-order").hidden;
  };
  // biome-ignore format: each is a round and a seat
  const turns = [[1, 0], [1, 1], [2, 1], [2, 0]];
  expect(turns.map((turn) => explains(turn))).toEqual([true, false, true, false]);
  expect(explains([1, 0], state().tanks)).toBe(false);
});

test("the help and the Fire button follow the player's keys and assists", () => {
  const row = (name) =>
    [...document.querySelectorAll("#help tr")].find((each) => each.firstChild.textContent === name);
  const inputs = (name) => [...row(name).children].slice(2).map(({ textContent }) => textContent);
  expect(["Move", "Aim", "Fire"].flatMap(inputs)).toEqual([
    "WASD",
    "Left stick",
    "Arrow keys",
    "D-pad",
    "Space",
    "A / RT",
  ]);
  const keys = { KeyZ: "forward", KeyW: "", KeyX: "fire", Space: "" };
  settings.update(() => ({ bindings: { "crazy-tanks": { keys } }, twoPresses: true }));
  onTestFinished(() => settings.update(() => ({ bindings: {}, twoPresses: false })));
  expect([inputs("Move")[0], inputs("Fire")[0]]).toEqual(["ZASD", "X"]);
  deck.draw(state(), 0);
  expect(find("#fire small").textContent).toBe("Press");
});
