// @vitest-environment happy-dom
import { Vector2, Vector3 } from "three";
import { beforeEach, describe, expect, test } from "vitest";
import { ready } from "../../../../web/kit/models/simplify.js";
import { ENEMY_ROW, PIECE_ROW } from "../../../../web/odd-arms/layouts.js";
import { classicMode } from "../../../../web/odd-arms/modes/classic.js";
import { nightScene } from "../../../../web/odd-arms/night/scene/layers.js";
import { NightLighting } from "../../../../web/odd-arms/night/scene/lighting.js";
import { partyScene } from "../../../../web/odd-arms/party/scene/layers.js";
import { spreadOut } from "../../../../web/odd-arms/party/scene/marks.js";
import { Battle } from "../../../../web/odd-arms/scene/battle.js";
import { Camera } from "../../../../web/odd-arms/scene/camera.js";
import { copiesIn, filledSlots } from "../../kit/drawing/copies.js";
import { openPage, rows } from "../battle/frames.js";
import { partyCut, partyFrame, rosterOf } from "./frames.js";

await ready;
beforeEach(openPage);

const LAPTOP = { screen: new Vector2(1280, 720), clear: new DOMRect(250, 90, 780, 560) };
const PHONE = { screen: new Vector2(390, 844), clear: new DOMRect(10, 160, 370, 330) };

function battleIn(mode, roster, { screen, clear } = LAPTOP) {
  const heard = [];
  const solo =
    mode === "night"
      ? (battle, cast) => nightScene(battle, new NightLighting({ sharp: null }), cast)
      : classicMode().scene;
  const sounds = { play: (sound, { volume = 1 } = {}) => heard.push([sound, volume]) };
  const scene = (battle) => partyScene(battle, solo, roster, () => clear);
  const battle = new Battle(filledSlots(), new Camera(screen), sounds, scene);
  return {
    battle,
    heard,
    copies: (pattern) => copiesIn(battle).filter(({ slot }) => slot.match(pattern)),
    show(next, seconds = 0) {
      battle.take(next);
      battle.draw(seconds, 1);
    },
    /** Whether a hero is in the clear from the feet to the top of the head. */
    isClear: (seat) =>
      [0, 3.5].every((height) => {
        const { x, y } = new Vector3().copy(battle.heroes[seat]).setY(height).project(battle.camera);
        const [across, down] = [((1 + x) * screen.x) / 2, ((1 - y) * screen.y) / 2];
        return across > clear.left && across < clear.right && down > clear.top && down < clear.bottom;
      }),
  };
}

const at = (...places) => places.map(([x, z]) => ({ hero: { x, z } }));

describe.each(["classic", "night"])("in %s", (mode) => {
  test("each seat has its own hero and weapons, and a smaller party leaves none behind", () => {
    const { show, copies } = battleIn(mode, rosterOf(4, [0]));
    const arrays = { shots2: rows(PIECE_ROW, { serial: 1, x: 5 }) };
    show(partyCut(mode, at([0, 0], [2, 0], [4, 0], [6, 0]), { arrays }));
    expect(copies("hero").map(({ slot }) => slot)).toEqual([
      "hero:cat",
      "hero:frog",
      "hero:snail",
      "hero:robot",
    ]);
    expect(copies("shot")).toMatchObject([{ x: 5 }]);
    show(partyCut(mode, at([0, 0], [2, 0])));
    expect([copies("hero").length, copies("weapon").length, copies("shot").length]).toEqual([2, 2, 0]);
  });

  test.each([LAPTOP, PHONE])("heroes who dash for the four corners stay clear of the HUD", (device) => {
    const { show, isClear } = battleIn(mode, rosterOf(4, [0, 1, 2, 3]), device);
    show(partyCut(mode, at([0, 0], [0, 0], [0, 0], [0, 0])));
    for (let far = 0.5; far <= 24; far += 0.5) {
      show(
        partyFrame(at([-far, -far], [far, -far], [-far, far], [far / 3, far]), { time: 60 + far }),
        1 / 60,
      );
      expect([0, 1, 2, 3].map(isClear)).toEqual([true, true, true, true]);
    }
  });
});

test("online, the camera stays on the page's own hero", () => {
  const { show, battle } = battleIn("classic", rosterOf(2, [1], "room"));
  show(partyCut("classic", at([-22, 0], [22, 0])));
  expect(battle.heroes.map((hero) => battle.camera.sees(hero, 0))).toEqual([false, true]);
});

test("enemies face the nearest hero who stands", () => {
  const { show, battle } = battleIn("classic", rosterOf(3, [0]));
  const players = [...at([-9, 0], [9, 0]), { hero: { x: 3, z: 0, down: { wound: 0 } } }];
  show(partyCut("classic", players, { arrays: { enemies: rows(ENEMY_ROW, { serial: 1, x: 2 }) } }));
  expect(battle.nearestHero(battle.enemies.get(1)).x).toBe(9);
});

test("what happens to a hero from another screen is heard once, and quietly", () => {
  const { show, heard } = battleIn("classic", rosterOf(2, [1], "room"));
  const events = [{ kind: "dash" }, { kind: "hurt", seat: 1, damage: 3 }, { kind: "surge" }];
  show(partyCut("classic", at([0, 0], [2, 0]), { events }));
  expect(heard).toEqual([
    ["dash", 0.4],
    ["hurt", 1],
    ["surge", 1],
  ]);
});

test("the badges of heroes in one heap stand side by side", () => {
  const spots = [0, 0, 0, 0].map(() => new Vector2(100, 100));
  spreadOut(spots, 30);
  const places = spots.map(({ x }) => x).sort((one, other) => one - other);
  for (const next of [1, 2, 3]) expect(places[next] - places[next - 1]).toBeGreaterThan(24);
});
