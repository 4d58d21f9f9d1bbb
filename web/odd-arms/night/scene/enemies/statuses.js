import { Color, MathUtils } from "three";
import { coat } from "../../../../kit/models/toy-material.js";
import { Stance } from "../../../scene/figures/stance.js";
import { WISPS } from "../effects/bursts.js";
import { overheadOf } from "./poses.js";

/** @import { Battle, Moment } from "../../../scene/battle.js" */
/** @import { EnemyType } from "../../../scene/layers/horde.js" */
/** @import { Track } from "../../../scene/tracks.js" */

const GOLDEN = coat(new Color(1.35, 0.62, 0.02));
const FROZEN = coat(new Color(0.55, 1, 1.5));
const BURNING = new Color(1.3, 0.7, 0.4);
const FURIOUS = new Color(1.7, 0.55, 0.45);

const bubble = new Stance();

/** Enemies that freeze, burn or are golden show it by shape as well as by colour. */
export class Statuses {
  /** @type {Record<string, number>} each status's bit in the run's own catalogue */
  #bit = {};
  #effects;
  #signs;
  #poses;
  #bubbles;

  /**
   * @param {Battle} battle
   * @param {import("../effects/signs.js").Signs} signs
   * @param {import("./poses.js").Poses} poses
   */
  constructor(battle, signs, poses) {
    this.#effects = battle.effects;
    this.#signs = signs;
    this.#poses = poses;
    this.#bubbles = battle.figures({ capacity: 60, cutOut: true }).of("bubble");
  }

  /** @param {import("../../../modes/layer.js").Run} run */
  begin({ catalogue }) {
    this.#bit = Object.fromEntries(catalogue.statuses.map((name, index) => [name, 1 << index]));
  }

  /** @type {(stance: Stance, enemy: Track, type: EnemyType, moment: Moment) => void} */
  restyle(stance, enemy, type, { state }) {
    const { statuses } = this.#poses.of(enemy.serial);
    if (!statuses || state.phase === "won") return;
    const { height, radius } = type;
    const bit = this.#bit;
    const overhead = overheadOf(stance, type);
    const sway = 0.3 * Math.sin(stance.time * 9);
    if (statuses & bit.slowed) {
      stance.y = 0;
      stance.stretch = 0.88;
      stance.time *= 0.4;
    }
    if (statuses & bit.roused) {
      stance.time *= 2;
      this.#signs.show("note", enemy, overhead - 0.3, 0.4, sway);
    }
    if (statuses & bit.burning) {
      stance.tint = BURNING;
      this.#effects.trickle(WISPS.flame, enemy, height * 0.7, 7);
    }
    if (statuses & bit.furious) {
      stance.tint = FURIOUS;
      this.#effects.trickle(WISPS.steam, enemy, height, 16, 1.3);
    }
    if (statuses & bit.frozen) {
      stance.y = stance.roll = 0;
      stance.sized(stance.size).playing(0).tinted(FROZEN);
    }
    if (statuses & bit.golden) {
      stance.tint = GOLDEN;
      stance.size *= 1.15;
      this.#effects.trickle(WISPS.glitter, enemy, height / 2, 12);
      this.#signs.show("star", enemy, overhead + 0.3, 0.5, sway);
    }
    if (statuses & bit.bubbled) {
      stance.y = 1.2 + sway;
      stance.roll = 2 * sway;
      stance.size *= 0.8;
      bubble
        .on(enemy, stance.y + 0.35 * height)
        .sized(MathUtils.clamp(3.4 * radius, 2.6, 4))
        .placeIn(this.#bubbles);
    }
  }
}
