import { Group } from "three";
import { Batch } from "../../../kit/models/batch.js";
import { mayFlash } from "../../../kit/settings/settings.js";
import { catalogue } from "../../catalogue.js";
import { KILLS } from "../effects/bursts.js";
import { popIn, posed } from "../figures/pose.js";
import { Tracks } from "../tracks.js";

/** @typedef {{steps: number, hop: number, waddle: number, squash: number, shadow: number}} Gait steps a second */

/**
 * @typedef {object} Breed
 * @property {string} name
 * @property {string} slot
 * @property {Gait} gait
 * @property {import("../effects/bursts.js").Layers} scrap what it breaks into
 * @property {number} [size]
 * @property {boolean} [boss]
 */

/** @typedef {Required<NonNullable<Parameters<typeof posed>[3]>> & {y: number, time: number, gait: number, flash: number, tint?: import("three").Color}} Stance */

/** @type {Record<string, Gait>} */
const GAITS = {
  "red-chomper": { steps: 5, hop: 0.14, waddle: 0.16, squash: 0.06, shadow: 1.15 },
  "spring-rabbit": { steps: 2.4, hop: 0.95, waddle: 0.05, squash: 0.2, shadow: 0.9 },
  "crown-bear": { steps: 2.2, hop: 0.16, waddle: 0.13, squash: 0.05, shadow: 1.8 },
};
/** @type {Breed[]} */
export const BREEDS = catalogue.enemies
  .filter(({ modes }) => modes.includes("classic"))
  .map(({ name }) => ({
    name,
    slot: `enemy:${name}`,
    gait: GAITS[name],
    scrap: KILLS[name],
  }));
const FLINCH_SECONDS = 0.22;
/** A boss is hit all the time. */
const BOSS_FLINCH = 0.12;
/** Enemies at which a wave counts as dense, and at which it no longer does. */
const DENSE = { from: 110, until: 70 };

/** The wind-up monsters: one draw call for each figure. */
export class Horde extends Group {
  tracks = new Tracks();
  dense = false;
  #figures;
  #batches;

  /**
   * @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {Breed[]} [breeds] in the order of the rules' kinds
   */
  constructor(modelSlots, breeds = BREEDS) {
    super();
    this.breeds = breeds;
    const capacity = catalogue.most.enemies;
    /** @type {Record<string, {far: Batch, near: Batch}>} */
    const bySlot = {};
    this.#figures = breeds.map(({ slot, boss }) => {
      if (!bySlot[slot]) {
        const near = new Batch(modelSlots, slot, { capacity });
        bySlot[slot] = {
          near,
          far: boss ? near : new Batch(modelSlots, slot, { capacity, detail: "horde" }),
        };
      }
      return bySlot[slot];
    });
    this.#batches = [...new Set(this.#figures.flatMap(({ far, near }) => [far, near]))];
    this.add(...this.#batches);
  }

  reset() {
    this.tracks.clear();
  }

  /** @param {import("../../catalogue.js").Frame} frame */
  take({ arrays }) {
    this.tracks.take(arrays.enemies, 4);
  }

  /** @param {number} id */
  flinch(id) {
    const enemy = this.tracks.get(id);
    if (enemy) enemy.hitAt = enemy.age;
  }

  /**
   * @param {import("../battle.js").Moment} moment
   * @param {{x: number, z: number}} hero
   * @param {number} finelyWithin those this near the hero are drawn in full detail
   */
  draw(moment, hero, finelyWithin) {
    const { blend, seconds, floor, inView } = moment;
    this.dense = this.tracks.size > DENSE[this.dense ? "until" : "from"];
    const brightest = mayFlash() ? 0.75 : 0;
    for (const batch of this.#batches) batch.begin();
    for (const enemy of this.tracks.glide(blend, seconds)) {
      const { gait, size = 1, boss } = this.breeds[enemy.kind];
      if (!boss && !inView(enemy)) continue;
      const time = enemy.age + enemy.id * 0.37;
      const stride = Math.sin(time * gait.steps * Math.PI);
      const lift = Math.abs(stride);
      const flinch = Math.max(0, 1 - (enemy.age - enemy.hitAt) / FLINCH_SECONDS) * (boss ? BOSS_FLINCH : 1);
      /** @type {Stance} */
      const stance = {
        y: lift * gait.hop,
        yaw: Math.atan2(hero.x - enemy.x, hero.z - enemy.z),
        lean: -0.12 - 0.5 * flinch,
        roll: stride * gait.waddle,
        stretch: 1 + gait.squash * (2 * lift - 1) - 0.38 * flinch * Math.cos(6 * (1 - flinch)),
        size: size * popIn(enemy.age * 3.5),
        time,
        gait: 1,
        flash: brightest * flinch ** (boss ? 1.8 : 3),
        tint: undefined,
      };
      this.act(enemy, stance, moment);
      const near = Math.hypot(enemy.x - hero.x, enemy.z - hero.z) < finelyWithin;
      this.#figures[enemy.kind][near ? "near" : "far"].place(
        posed(enemy.x, stance.y, enemy.z, stance),
        stance,
      );
      // A dense wave hides most of its own shadows.
      if (boss || !this.dense) floor.mark("shadow", enemy, gait.shadow * stance.size, 0.62);
    }
    for (const batch of this.#batches) batch.end();
  }

  /**
   * Changes the stance of an enemy that does more than walk at the hero.
   * @param {import("../tracks.js").Track} _enemy
   * @param {Stance} _stance
   * @param {import("../battle.js").Moment} _moment
   */
  act(_enemy, _stance, _moment) {}
}
