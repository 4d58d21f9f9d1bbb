// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import { noteDevice } from "../../../web/kit/input/last-device.js";
import { Input } from "../../../web/odd-arms/input/input.js";
import { MouseSteering } from "../../../web/odd-arms/input/mouse.js";
import { ENEMY_ROW } from "../../../web/odd-arms/layouts.js";
import { feed } from "../../../web/odd-arms/modes/layer.js";
import { record } from "../../../web/odd-arms/record.js";
import { Hints } from "../../../web/odd-arms/ui/hud/hints.js";
import { blur, pointer } from "../kit/input/hardware.js";
import { cut, frame, openPage, rows } from "./battle/frames.js";

const find = (selector) => document.querySelector(selector);

beforeEach(() => {
  openPage();
  noteDevice("keys");
  record.update(() => ({ taught: undefined, best: { survived: 0, kills: 0 } }));
});

/** Gives the hint on show at a time of a new run. */
function hintsOfRun(isOwn = true) {
  const hints = new Hints(() => isOwn);
  feed([hints], cut("classic", { state: { survived: 0 } }));
  return (survived, { state, ...given } = {}) => {
    feed([hints], frame({ ...given, state: { survived, ...state } }));
    return find("#hint").hidden ? "" : find("#hint").textContent;
  };
}

const closeBy = { enemies: rows(ENEMY_ROW, { serial: 1, x: 3 }) };

test("each hint comes when it is first needed, in the device's terms, and never again", () => {
  const at = hintsOfRun();
  expect([at(1, { hero: { moving: 1 } }), at(2)]).toEqual(["Move with WASD", ""]);
  expect(at(3, { arrays: closeBy })).toBe("Press Space to dash through them");
  noteDevice("pad");
  expect(at(4, { events: [{ kind: "dash" }] })).toBe("Press A to dash through them");
  noteDevice("touch");
  const charged = { state: { energy: 100 }, arrays: closeBy };
  expect([at(5), at(6, charged), at(15, charged)]).toEqual(["", "Nova ready! Tap it", ""]);
  expect(hintsOfRun()(1, charged)).toBe("");
});

test("a hint joins the cards while there are any, so that it lies over no hero", () => {
  const at = hintsOfRun();
  const amongCards = (survived, offer) => at(survived, { state: { offer } }) && find("#offer #hint") !== null;
  expect([amongCards(1, []), amongCards(2, [{}]), amongCards(3, [])]).toEqual([false, true, false]);
});

test("a bot's run, and a player from before there were hints, get none", () => {
  expect(hintsOfRun(false)(1)).toBe("");
  record.update(() => ({ best: { survived: 50, kills: 9 } }));
  expect(hintsOfRun()(1)).toBe("");
});

/** The screen's pixels are the mat's units. */
function withMouse() {
  const [commands, hero] = [[], { x: 0, z: 0 }];
  const input = new Input(
    { send: (name, { x, y }) => commands.push([name, x, y].join(" ").trim()) },
    vi.fn(),
  );
  const steering = new MouseSteering(input.router, find(".stage"), (x, y) => ({
    x: x - hero.x,
    z: y - hero.z,
  }));
  input.enabled = true;
  return { hero, steering, mouse: pointer(find(".stage"), "mouse"), sent: () => commands.splice(0) };
}

test("a held mouse leads the hero to the pointer, and its right button and the HUD's buttons do the rest", () => {
  const { hero, steering, mouse, sent } = withMouse();
  mouse.move({ clientX: 9, buttons: 0 });
  mouse.down({ clientX: 9 });
  for (const x of [3, 6, 8.5]) {
    hero.x = x;
    steering.follow(0);
  }
  expect(sent()).toEqual(["move 1 0", "move 0 0"]);
  mouse.move({ clientX: 8.5, clientY: 20, button: 2, buttons: 3 });
  steering.follow(0);
  mouse.up();
  for (const button of ["#nova-key", "#keys .card button"]) pointer(find(button), "mouse").tap();
  expect(sent()).toEqual(["dash", "move 0 1", "move 0 0", "nova", "dash"]);
});

test("a press that began elsewhere, a finger, and a button held through a blur do not steer", () => {
  const { steering, mouse, sent } = withMouse();
  mouse.move({ clientX: 9 });
  pointer(find(".stage")).down({ clientX: 9 });
  steering.follow(0);
  expect(sent()).toEqual([]);
  mouse.down({ clientX: 9 });
  blur();
  mouse.move({ clientX: 9, clientY: 9 });
  steering.follow(0);
  expect(sent()).toEqual(["move 1 0", "move 0 0"]);
});
