// @vitest-environment happy-dom
import { Box3, Matrix4, Vector2, Vector3 } from "three";
import { beforeEach, describe, expect, test } from "vitest";
import { ready } from "../../../../web/kit/models/simplify.js";
import { catalogue } from "../../../../web/odd-arms/catalogue.js";
import {
  CRYSTAL_ROW,
  ENEMY_ROW,
  PATCH_ROW,
  PIECE_ROW,
  POSE_ROW,
  PROJECTILE_ROW,
} from "../../../../web/odd-arms/layouts.js";
import { classicMode } from "../../../../web/odd-arms/modes/classic.js";
import { nightScene } from "../../../../web/odd-arms/night/scene/layers.js";
import { NightLighting } from "../../../../web/odd-arms/night/scene/lighting.js";
import { Battle } from "../../../../web/odd-arms/scene/battle.js";
import { Camera } from "../../../../web/odd-arms/scene/camera.js";
import { matScale } from "../../../../web/odd-arms/scene/desk/mat.js";
import { Hat } from "../../../../web/odd-arms/scene/figures/hat.js";
import { keepAboveMat } from "../../../../web/odd-arms/scene/figures/own-toy.js";
import { Stance } from "../../../../web/odd-arms/scene/figures/stance.js";
import { copiesIn, filledSlots } from "../../kit/drawing/copies.js";
import { cut, frame, openPage, rows } from "./frames.js";

await ready;
beforeEach(openPage);

function battleIn(mode) {
  const heard = [];
  const scene =
    mode === "night"
      ? (battle) => nightScene(battle, new NightLighting({ sharp: null }))
      : classicMode().scene;
  const sounds = { play: (sound) => heard.push(sound) };
  const battle = new Battle(filledSlots(), new Camera(new Vector2(1280, 720)), sounds, scene);
  const copies = (pattern) => copiesIn(battle).filter(({ slot }) => slot.match(pattern));
  return {
    battle,
    heard,
    copies,
    slots: (pattern) => copies(pattern).map(({ slot }) => slot),
    /** With no seconds, as a paused game draws. */
    show(next, seconds = 0, blend = 1) {
      battle.take(next);
      battle.draw(seconds, blend);
    },
  };
}

const kindOf = (list, name) => list.findIndex((entry) => (entry.name ?? entry) === name);
const reversed = (...names) => Object.fromEntries(names.map((name) => [name, catalogue[name].toReversed()]));

describe.each(["classic", "night"])("in %s", (mode) => {
  test("a paused cut shows everything at its full size", () => {
    const { show, copies } = battleIn(mode);
    const arrays = {
      enemies: rows(ENEMY_ROW, { serial: 1, x: 4 }),
      crystals: rows(CRYSTAL_ROW, { serial: 2, x: -4, xp: 1 }),
      blades: rows(PIECE_ROW, { serial: 3, z: 3 }),
      shots: rows(PIECE_ROW, { serial: 4, z: -3 }),
    };
    show(cut(mode, { arrays }));
    const sizes = ["enemy:red-chomper", "crystal", "weapon:banana", "shot:toaster"].map(
      (slot) => copies(slot)[0].size,
    );
    expect(Math.min(...sizes)).toBeGreaterThan(0.9);
  });

  test("an enemy springs up, glides between frames and is gone with its row", () => {
    const { show, copies } = battleIn(mode);
    const at = (time, x) => frame({ time, arrays: { enemies: rows(ENEMY_ROW, { serial: 7, x }) } });
    show(cut(mode));
    show(at(61, 4));
    expect(copies("enemy")[0].size).toBeLessThan(0.1);
    show(at(62, 6), 1, 0.25);
    show(at(62, 6), 0, 0.5);
    expect(copies("enemy")).toMatchObject([{ x: 5 }]);
    show(frame({ time: 63 }));
    expect(copies("enemy")).toEqual([]);
  });

  test("an enemy's kind is looked up in the run's own catalogue", () => {
    const { show, slots } = battleIn(mode);
    const tables = reversed("enemies");
    const enemies = rows(ENEMY_ROW, { serial: 1, x: 4, kind: kindOf(tables.enemies, "crown-bear") });
    show(cut(mode, { tables, arrays: { enemies } }));
    expect(slots("enemy|boss")).toEqual(["enemy:crown-bear"]);
    show(cut(mode, { arrays: { enemies: rows(ENEMY_ROW, { serial: 1, x: 4 }) } }));
    expect(slots("enemy|boss")).toEqual(["enemy:red-chomper"]);
  });

  test("a tuned run's weapons are all drawn, however many", () => {
    const { show, copies } = battleIn(mode);
    const shots = rows(PIECE_ROW, ...Array.from({ length: 500 }, (_, serial) => ({ serial })));
    show(cut(mode, { arrays: { shots } }));
    expect(copies("shot:")).toHaveLength(500);
  });

  test("a win breaks the horde, and a seek back brings the fight back", () => {
    const { battle, show, slots, heard } = battleIn(mode);
    const fight = cut(mode, { arrays: { enemies: rows(ENEMY_ROW, { serial: 1, x: 4 }) } });
    show(fight);
    battle.finish(true);
    for (const seconds of [0.5, 0.5]) battle.draw(seconds, 1);
    expect([heard, slots("enemy|weapon")]).toEqual([["win", "pop"], []]);
    show(fight);
    expect(slots("enemy|weapon").sort()).toEqual(["enemy:red-chomper", "weapon:toaster"]);
  });

  test("the hero wears the chosen hat", () => {
    const { battle, show, slots } = battleIn(mode);
    battle.moment.hat = "hat:crown";
    show(cut(mode));
    expect(slots("hero|hat")).toEqual(["hero:cat", "hat:crown"]);
  });
});

test("projectiles, patches, poses and statuses are found by name in the run's own catalogue", () => {
  const { show, slots, copies } = battleIn("night");
  const tables = reversed("projectiles", "patches", "poses", "statuses");
  const arrays = {
    projectiles: rows(PROJECTILE_ROW, { serial: 1, kind: kindOf(tables.projectiles, "marble") }),
    patches: rows(PATCH_ROW, { serial: 2, kind: kindOf(tables.patches, "tractor-beam"), radius: 2 }),
    enemies: rows(ENEMY_ROW, { serial: 3, x: 3 }, { serial: 4, x: 6 }),
    poses: rows(
      POSE_ROW,
      { serial: 3, pose: kindOf(tables.poses, "leap"), progress: 0.5 },
      { serial: 4, pose: kindOf(tables.poses, "walk"), statuses: 1 << kindOf(tables.statuses, "bubbled") },
    ),
  };
  show(cut("night", { tables, arrays }));
  expect(slots("desk|beam|bubble|flame|tack").sort()).toEqual(["beam", "bubble", "desk:marble"]);
  expect(copies("enemy")[0]).toMatchObject({ x: 3, y: 2 });
});

test("what a later edition adds is drawn with no row of its own on the page", () => {
  const { show, slots } = battleIn("night");
  const tables = {
    enemies: [{ name: "yo-yo", slot: "enemy:yo-yo", radius: 1, size: 1, boss: false, modes: ["night"] }],
    projectiles: [{ name: "jack", slot: "desk:jack", radius: 1, length: 0 }],
    patches: [{ name: "ink", side: "hero" }],
    poses: ["twirl"],
    statuses: ["dizzy"],
  };
  const arrays = {
    enemies: rows(ENEMY_ROW, { serial: 1, x: 3 }),
    poses: rows(POSE_ROW, { serial: 1, statuses: 1 }),
    projectiles: rows(PROJECTILE_ROW, { serial: 2 }),
    patches: rows(PATCH_ROW, { serial: 3, radius: 2 }),
  };
  const events = [
    { kind: "perk", id: "bell" },
    { kind: "effect", name: "ding", x: 0, z: 0, radius: 4 },
    { kind: "kill", id: 9, enemy: 0, x: 0, z: 0 },
  ];
  show(cut("night", { tables, arrays, events, state: { trinkets: [{ id: "bell", charge: 1 }] } }), 0.1);
  expect(slots("enemy|desk").sort()).toEqual(["desk:jack", "enemy:yo-yo"]);
});

test("a hat waits for a wearer that is still being rebuilt", () => {
  const slots = filledSlots();
  const hat = Object.assign(new Hat(slots), { slot: "hat:crown" });
  const counts = [{ ...slots.get("hero"), full: [] }, slots.get("hero")].map((wearer) => {
    hat.begin().sitOn(wearer, new Matrix4(), 0);
    hat.end();
    return copiesIn(hat).length;
  });
  expect(counts).toEqual([0, 1]);
});

test("a flat base stays out of the mat when its hero leans", () => {
  const base = new Box3(new Vector3(-1, 0, -1), new Vector3(1, 0, 1));
  const stance = new Stance().turned(1, 0.75);
  keepAboveMat(stance, { own: { base } });
  expect(base.applyMatrix4(stance.matrix).min.y).toBeCloseTo(0, 9);
});

test("the mat is printed for the newest arena, and grows with a tuned one", () => {
  expect([catalogue, { arena: 48 }].map(matScale)).toEqual([1, 2]);
});
