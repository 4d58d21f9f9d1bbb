import { LodBatch } from "../../../kit/models/lod-batch.js";
import { mayFlash } from "../../../kit/settings/settings.js";
import { ENEMY_ROW } from "../../layouts.js";
import { BatchPool } from "../figures/batch-pool.js";
import { figurePaint } from "../figures/figure-paint.js";
import { bouncesItself, faceCamera, keepAboveMat } from "../figures/own-toy.js";
import { popIn, Stance } from "../figures/stance.js";
import { CLOSE_UP } from "./ending.js";

/** @import { EnemyLook } from "../../protocol.js" */
/** @import { Moment } from "../battle.js" */
/** @import { Look } from "../figures/enemy-looks.js" */
/** @import { Track } from "../tracks.js" */

/** @typedef {EnemyLook & Look} EnemyType what the rules and the page know of it together */

/**
 * Changes the stance of an enemy that does more than walk at the hero.
 * @typedef {{restyle(stance: Stance, enemy: Track, type: EnemyType, moment: Moment): void}} EnemyStyle
 */

const FLINCH_SECONDS = 0.22;
/** A boss is hit all the time. */
const BOSS_FLINCH = 0.12;
/** Enemies at which a wave counts as dense, and at which it no longer does. */
const DENSE = { from: 110, until: 70 };
/** Seconds into the close-up. Before then the camera is too far off for detail to show, and sees the whole horde. */
const DETAIL_AFTER = 0.2;

const stance = new Stance();

/** The wind-up monsters: one draw call for each figure. */
export class Horde {
  /** @type {EnemyType[]} in the order of the run's own catalogue */
  #types = [];
  #capacity = 0;
  #battle;
  #lookOf;
  #styles;
  #figures;
  #sight;

  /**
   * @param {import("../battle.js").Battle} battle
   * @param {(type: EnemyLook) => Look} lookOf
   * @param {EnemyStyle[]} [styles]
   */
  constructor(battle, lookOf, styles = []) {
    this.#battle = battle;
    this.#lookOf = lookOf;
    this.#styles = styles;
    this.#sight = { eye: battle.hero, close: 0 };
    const batchFor = (/** @type {string} */ slot) =>
      new LodBatch(
        battle.modelSlots,
        slot,
        slot.startsWith("boss:")
          ? { detail: "tiered", lowTriangles: 2600, lowPaint: figurePaint }
          : { detail: "horde", capacity: this.#capacity, cutOut: true },
      );
    this.#figures = battle.refill(new BatchPool(batchFor));
  }

  /** @param {import("../../modes/layer.js").Run} run */
  begin({ catalogue, setup }) {
    this.#types = catalogue.enemies.map((type) => ({ ...type, ...this.#lookOf(type) }));
    this.#capacity = catalogue.most.enemies;
    // Made now, so that their shaders are compiled before the fight.
    for (const { slot, modes } of this.#types) if (modes.includes(setup.mode)) this.#figures.of(slot);
  }

  /** @param {import("../../protocol.js").Event} event */
  onEvent(event) {
    if (event.kind === "kill") this.#burst(this.#types[event.enemy], event);
    const hit = event.kind === "hit" && this.#battle.enemies.get(event.id);
    if (hit) hit.hitAt = hit.age;
  }

  /** @param {(enemy: Track) => boolean} falls those that do are broken, once the rules have stopped */
  shatter(falls) {
    this.#battle.enemies.keep((enemy) => {
      if (!falls(enemy)) return true;
      this.#burst(this.#types[enemy.read(ENEMY_ROW.kind)], enemy);
      return false;
    });
  }

  /** @param {Moment} moment */
  draw(moment) {
    const battle = this.#battle;
    const { camera, enemies, floor } = battle;
    battle.crowded = enemies.all.length > (battle.crowded ? DENSE.until : DENSE.from);
    this.#sight.close = moment.ending && moment.ending.since >= DETAIL_AFTER ? CLOSE_UP.width : 0;
    const brightest = mayFlash() ? 0.75 : 0;
    for (const enemy of enemies.all) {
      const type = this.#types[enemy.read(ENEMY_ROW.kind)];
      if (!type.boss && !camera.sees(enemy)) continue;
      const figure = this.#figures.of(type.slot);
      this.#walk(enemy, type, brightest, bouncesItself(figure.model));
      for (const style of this.#styles) style.restyle(stance, enemy, type, moment);
      // Asleep on its back, a drawing faces the camera as it is.
      if (moment.state.phase !== "won") faceCamera(stance, figure.model);
      keepAboveMat(stance, figure.model);
      figure.place(stance.matrix, stance, this.#sight);
      // A dense wave hides most of its own shadows.
      if (type.boss || !battle.crowded) floor.mark("shadow", enemy, type.gait.shadow * stance.size, 0.62);
    }
  }

  /**
   * @param {Track} enemy
   * @param {EnemyType} type
   * @param {number} brightest flash of a hit
   * @param {boolean} rigged its own clip bobs and sways it
   */
  #walk(enemy, { gait, size, boss }, brightest, rigged) {
    const hero = this.#battle.nearestHero(enemy);
    const time = enemy.age + enemy.serial * 0.37;
    const stride = rigged ? 0 : Math.sin(time * gait.steps * Math.PI);
    const lift = Math.abs(stride);
    const flinch = Math.max(0, 1 - (enemy.age - enemy.hitAt) / FLINCH_SECONDS) * (boss ? BOSS_FLINCH : 1);
    stance.on(enemy, lift * gait.hop);
    stance.yaw = Math.atan2(hero.x - enemy.x, hero.z - enemy.z);
    stance.lean = -0.12 - 0.5 * flinch;
    stance.roll = stride * gait.waddle;
    stance.size = size * popIn(enemy.age * 3.5);
    stance.stretch = 1 + gait.squash * (2 * lift - 1) - 0.38 * flinch * Math.cos(6 * (1 - flinch));
    stance.time = time;
    stance.gait = 1;
    stance.flash = brightest * flinch ** (boss ? 1.8 : 3);
  }

  /**
   * @param {EnemyType} type
   * @param {{x: number, z: number}} at
   */
  #burst({ scrap, cry }, at) {
    const { effects } = this.#battle;
    effects.emit(scrap, at);
    effects.sounds.play("pop");
    if (cry) effects.sounds.play(cry);
  }
}
