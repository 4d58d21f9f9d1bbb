import { PIECE_ROW } from "../../../layouts.js";
import { popIn, Stance } from "../../../scene/figures/stance.js";
import { WISPS } from "../effects/bursts.js";
import { BRIGHT } from "./projectiles.js";

/** @import { Battle, Moment } from "../../../scene/battle.js" */

const stance = new Stance();

/** The prizes that golden enemies drop, with an arrow to one that is off the screen. */
export class Capsules {
  #battle;
  #signs;
  #puddles;
  #tracks;
  #batch;

  /**
   * @param {Battle} battle
   * @param {import("../effects/signs.js").Signs} signs
   * @param {import("./patch-quads.js").PatchQuads} puddles
   */
  constructor(battle, signs, puddles) {
    this.#battle = battle;
    this.#signs = signs;
    this.#puddles = puddles;
    this.#tracks = battle.track("capsules", PIECE_ROW);
    this.#batch = battle.figures({ capacity: 8, shadows: false }).of("desk:capsule");
  }

  /** @param {Moment} moment */
  draw({ fighting }) {
    if (!fighting) return;
    const { camera, effects, hero } = this.#battle;
    for (const capsule of this.#tracks.all) {
      const { age } = capsule;
      stance
        .on(capsule, 0.5 * Math.abs(Math.sin(age * 4)))
        .turned(0, 0, 0.25 * Math.sin(age * 8))
        .sized(1.2 * popIn(age * 3))
        .playing(age)
        .tinted(BRIGHT)
        .placeIn(this.#batch);
      this.#puddles.show("sunspot", capsule, 1.7);
      effects.trickle(WISPS.glitter, capsule, 1, 10);
      if (!camera.sees(capsule, -1)) this.#signs.point("toPrize", hero, capsule);
    }
  }
}
