import { Color } from "three";
import { PROJECTILE_ROW } from "../../../layouts.js";
import { popIn, Stance } from "../../../scene/figures/stance.js";
import { WISPS } from "../effects/bursts.js";

/** @import { ProjectileLook } from "../../../protocol.js" */
/** @import { Battle, Moment } from "../../../scene/battle.js" */
/** @import { Track } from "../../../scene/tracks.js" */

/** For what must be seen outside the lamp's pool. */
export const BRIGHT = new Color(1.15, 1.1, 1);
const QUARTER = Math.PI / 2;
const SHOT_HEIGHT = 1;
/** The furthest that a figure or its shadow reaches beyond the shape that the rules give it. */
const OVERHANG = 3;
/** The sizes that these figures are sculpted in. */
const SCULPTED = { marbleRadius: 0.8, trainLength: 22 };

/** @type {Record<string, ((stance: Stance, thing: Track, type: ProjectileLook) => void) | undefined>} by name */
const MOTIONS = {
  marble(stance, { age }, { radius }) {
    stance.y = radius;
    stance.lean = age * 12;
    stance.size = radius / SCULPTED.marbleRadius;
  },
  train(stance, { age }, { length }) {
    stance.y = 0.1 * Math.abs(Math.sin(age * 22));
    stance.yaw -= QUARTER;
    stance.size = length / SCULPTED.trainLength;
  },
  "paper-plane"(stance, { age }) {
    stance.y = 1.3;
    stance.roll = 0.35 * Math.sin(age * 7);
  },
  domino(stance, thing) {
    const progress = thing.read(PROJECTILE_ROW.progress);
    stance.y = 0.3 * progress;
    stance.lean = QUARTER * progress * progress;
    stance.size = popIn(thing.age * 3);
  },
};

const stance = new Stance();

/** Enemy shots, and all that rolls or flies across the desk. */
export class Projectiles {
  /** @type {ProjectileLook[]} in the order of the run's own catalogue */
  #types = [];
  #battle;
  #signs;
  #tracks;
  #figures;

  /**
   * @param {Battle} battle
   * @param {import("../effects/signs.js").Signs} signs
   */
  constructor(battle, signs) {
    this.#battle = battle;
    this.#signs = signs;
    this.#tracks = battle.track("projectiles", PROJECTILE_ROW);
    this.#figures = battle.figures({ capacity: 96, shadows: false });
  }

  /** @param {import("../../../modes/layer.js").Run} run */
  begin({ catalogue }) {
    this.#types = catalogue.projectiles;
    // Made now, so that their shaders are compiled before the fight.
    for (const { slot } of this.#types) if (slot) this.#figures.of(slot);
  }

  /** @param {Moment} moment */
  draw({ fighting }) {
    if (!fighting) return;
    const { camera, effects, floor } = this.#battle;
    for (const thing of this.#tracks.all) {
      const type = this.#types[thing.read(PROJECTILE_ROW.kind)];
      const { name, slot, radius, length } = type;
      const { age } = thing;
      if (name === "train") effects.trickle(WISPS.steam, thing, 3.5, 8);
      if (!camera.sees(thing, length / 2 + radius + OVERHANG)) continue;
      floor.mark("shadow", thing, radius * 1.6, 0.7);
      if (slot) {
        stance.on(thing).turned(thing.read(PROJECTILE_ROW.angle)).playing(age, 1).tinted(BRIGHT);
        MOTIONS[name]?.(stance, thing, type);
        stance.placeIn(this.#figures.of(slot));
      } else this.#signs.show(name, thing, SHOT_HEIGHT, (0.32 + radius) * popIn(0.4 + age * 6), age * 5);
    }
  }
}
