import { Matrix4 } from "three";
import { farPaint } from "../../../scene/desk/far-paint.js";
import { Stance } from "../../../scene/figures/stance.js";

/** @import { Battle, Moment } from "../../../scene/battle.js" */

/** How far beyond an obstacle its shadow falls. */
const SHADOW_REACH = 1.5;

const stance = new Stance();
const stretched = new Matrix4();

/** The pencils and erasers that lie in everyone's way. */
export class Obstacles {
  /** @type {Record<string, import("../../../../kit/models/batch.js").Batch>} by the rules' name */
  #batches = {};
  #battle;
  #lighting;
  #figures;

  /**
   * @param {Battle} battle
   * @param {import("../lighting.js").NightLighting} lighting
   */
  constructor(battle, lighting) {
    this.#battle = battle;
    this.#lighting = lighting;
    this.#figures = battle.figures({
      capacity: 16,
      lowPaint: farPaint,
    });
  }

  /** @param {import("../../../modes/layer.js").Run} run */
  begin({ catalogue }) {
    for (const id of catalogue.night.obstacles) this.#batches[id] = this.#figures.of(`desk:${id}`);
  }

  /** @param {Moment} moment */
  draw({ state }) {
    for (const obstacle of state.obstacles) this.#lay(obstacle);
  }

  /** @param {import("../../../protocol.js").Obstacle} obstacle */
  #lay(obstacle) {
    const { camera, floor } = this.#battle;
    const { id, angle, length, radius } = obstacle;
    const batch = this.#batches[id];
    const box = batch.model?.box;
    if (!box) return;
    let seen = false;
    for (let along = radius - length / 2; along < length / 2 && !seen; along += 1.2)
      seen = camera.sees(stance.on(obstacle).moved(angle, along), radius + SHADOW_REACH);
    if (!seen) return;
    floor.shade(obstacle, Math.max(0, length - 2 * radius), radius + 0.9, 0.62);
    stance
      .on(obstacle)
      .turned(angle - Math.PI / 2)
      .tinted(this.#lighting.tintAt(obstacle));
    // It fills the shape that blocks, whichever set it is from.
    const girth = radius / box.max.z;
    batch.place(stretched.makeScale(length / 2 / box.max.x, girth, girth).premultiply(stance.matrix), stance);
  }
}
