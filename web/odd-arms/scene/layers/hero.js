import { MathUtils, Matrix4, Vector3 } from "three";
import { Batch } from "../../../kit/models/batch.js";
import { mayFlash } from "../../../kit/settings/settings.js";
import { posedHero } from "../figures/own-pose.js";
import { posed, turnTowards } from "../figures/pose.js";

/** @import { HeroState } from "../../protocol.js" */

/** @typedef {{x: number, z: number, dash: boolean}} Steering what the player asks for just now */

const STEPS_PER_SECOND = 6.5;
/** A little larger than life, to stand out among the horde. */
const STATURE = 1.2;

/** The hero's figure, which bobs, leans and blinks, and at the end cheers or topples. */
export class Hero extends Batch {
  at = new Vector3();
  /** As it was last drawn. */
  pose = new Matrix4();
  /** @type {HeroState | undefined} */
  #from;
  /** @type {HeroState | undefined} */
  #to;
  #yaw = 0;
  #gait = 0;
  #lean = 0;
  #time = 0;

  reset() {
    this.#from = this.#to = undefined;
    this.at.setScalar(0);
    this.#yaw = this.#gait = this.#lean = 0;
  }

  /** @param {HeroState} state */
  take(state) {
    this.#from = this.#to ?? state;
    this.#to = state;
  }

  /**
   * @param {import("../battle.js").Moment} moment
   * @param {Steering} [steering] the figure's pose answers it at once, a frame or two before the rules move the hero
   */
  run({ blend, seconds }, steering) {
    if (!this.#from || !this.#to) return;
    const { x, z, facing, moving, dashWait, invulnerable } = this.#to;
    const dashing = this.#to.dashing || (steering?.dash && dashWait === 0);
    this.at.set(MathUtils.lerp(this.#from.x, x, blend), 0, MathUtils.lerp(this.#from.z, z, blend));
    this.#time += seconds;
    const steered = steering && !dashing && (steering.x !== 0 || steering.z !== 0);
    this.#yaw = turnTowards(this.#yaw, steered ? Math.atan2(steering.x, steering.z) : facing, 16 * seconds);
    this.#gait = MathUtils.damp(this.#gait, steered ? Math.max(moving, 0.5) : moving, 14, seconds);
    this.#lean = MathUtils.damp(this.#lean, dashing ? 0.75 : 0.14 * this.#gait, 22, seconds);

    const stride = Math.sin(this.#time * STEPS_PER_SECOND * Math.PI) * this.#gait;
    const matrix = posedHero(this.model, this.at.x, 0.2 * Math.abs(stride), this.at.z, {
      yaw: this.#yaw,
      lean: this.#lean - 0.04,
      roll: 0.09 * stride,
      size: STATURE,
      stretch: dashing ? 1.2 : 1 + 0.05 * Math.abs(stride) + 0.015 * Math.sin(this.#time * 3),
    });
    const blink = mayFlash() ? 0.25 + 0.25 * Math.sin(this.#time * 18) : 0.2;
    this.begin()
      .place(this.pose.copy(matrix), {
        time: this.#time,
        gait: this.#gait,
        flash: invulnerable && !dashing ? blink : 0,
      })
      .end();
  }

  /**
   * @param {boolean} won
   * @param {number} since seconds since the end
   * @param {number} seconds
   */
  bow(won, since, seconds) {
    this.#yaw = turnTowards(this.#yaw, won ? 0.2 : 0.5, 6 * seconds);
    const jump = won ? Math.abs(Math.sin(since * 4.2)) : Math.sin(Math.PI * Math.min(since * 1.6, 1));
    const fallen = won ? 0 : Math.min(since * 1.6, 1);
    const matrix = posed(this.at.x, 0.6 * jump + 0.45 * fallen, this.at.z + 0.9 * fallen, {
      yaw: this.#yaw,
      lean: -1.3 * fallen,
      size: STATURE,
      stretch: won ? 0.92 + 0.14 * jump : 1,
    });
    this.begin()
      .place(this.pose.copy(matrix), { time: won ? since : 0, gait: won ? 0.7 : 0 })
      .end();
  }
}
