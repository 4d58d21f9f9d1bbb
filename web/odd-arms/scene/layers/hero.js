import { Group, MathUtils, Matrix4, Vector3 } from "three";
import { Batch } from "../../../kit/models/batch.js";
import { mayFlash } from "../../../kit/settings/settings.js";
import { slotOf } from "../../catalogue.js";
import { BURSTS } from "../effects/bursts.js";
import { GROUND, Interval } from "../effects/effects.js";
import { figurePaint } from "../figures/figure-paint.js";
import { Hat } from "../figures/hat.js";
import { act, bouncesItself, faceCamera, keepAboveMat } from "../figures/own-toy.js";
import { Stance, turnTowards } from "../figures/stance.js";

/** @import { Moment } from "../battle.js" */

/** @typedef {{x: number, z: number, dash: boolean}} Steering what the player's input asks for just now */

/**
 * @typedef {object} HeroOptions
 * @property {boolean} [shadows]
 * @property {number} [lowTriangles] of its body on Low
 * @property {number} [pointerSize] of the arrow over its head. With 0 it has no arrow and no ring
 * @property {(stance: Stance, moment: Moment) => void} [restyle] has the last word on how it stands
 */

const STEPS_PER_SECOND = 6.5;
const FLINCH_SECONDS = 0.3;
/** A little larger than life, to stand out among the horde. */
const STATURE = 1.2;
/** @type {import("../../../kit/models/batch.js").BatchOptions} */
const HAT = { detail: "tiered", lowTriangles: 500, lowPaint: figurePaint };

const stance = new Stance();

/** The hero's figure, which bobs, leans and blinks, and at the end cheers or topples. */
export class Hero {
  /** The body and its hat. */
  figure = new Group();
  /** As it was last drawn. */
  pose = new Matrix4();
  /** The time and the gait that it was last drawn with. */
  playing = new Vector3();
  #flinchesUntil = 0;
  #from = { x: 0, z: 0 };
  #to = { x: 0, z: 0, hp: 0 };
  #frameTime = 0;
  #yaw = 0;
  #gait = 0;
  #lean = 0;
  #time = 0;
  #trail = new Interval(1 / 60);
  #battle;
  #body;
  #hat;
  #pointerSize;
  #restyle;

  /**
   * @param {import("../battle.js").Seat} battle
   * @param {HeroOptions} [options]
   */
  constructor(battle, { shadows = true, lowTriangles = 2500, pointerSize = 0.42, restyle } = {}) {
    this.#battle = battle;
    this.#pointerSize = pointerSize;
    this.#restyle = restyle;
    this.#body = battle.refill(
      new Batch(battle.modelSlots, "", { shadows, detail: "tiered", lowTriangles, lowPaint: figurePaint }),
      this.figure,
    );
    this.#hat = battle.refill(new Hat(battle.modelSlots, HAT), this.figure);
    battle.add(this.figure);
  }

  get model() {
    return this.#body.model;
  }

  /** @param {import("../../modes/layer.js").Run} run */
  begin({ setup }) {
    this.#body.slot = slotOf(setup.hero);
    this.#gait = this.#lean = 0;
  }

  /** @param {import("../../catalogue.js").Frame} frame */
  take({ state: { hero }, time, cut }) {
    if (cut) {
      this.#to = hero;
      this.#yaw = hero.facing;
      this.#battle.hero.set(hero.x, 0, hero.z);
    } else if (time === this.#frameTime) return;
    if (hero.hp < this.#to.hp) this.#flinchesUntil = this.#time + FLINCH_SECONDS;
    this.#from = this.#to;
    this.#to = hero;
    this.#frameTime = time;
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { floor, overlay, hero } = this.#battle;
    const { ending, seconds, state } = moment;
    if (ending) this.#bow(ending, seconds);
    else this.#run(moment);
    this.#restyle?.(stance, moment);
    this.#body.closeUp = this.#hat.closeUp = Boolean(ending);
    this.#body.place(this.pose.copy(stance.matrix), stance);
    this.playing.set(stance.time, stance.gait, 0);
    this.#hat.slot = moment.hat;
    this.#hat.sitOn(this.model, this.pose, seconds);
    floor.mark("shadow", hero, 1.25, 0.7);
    if (moment.fighting) this.#leaveTrail(state, seconds);
    if (ending || !this.#pointerSize) return;
    floor.mark("hero", hero, 1.4, Number(state.frenzy));
    overlay.mark("pointer", hero, this.#pointerSize, 0, this.#hat.model ? 5.6 : 4.6);
  }

  /**
   * The pose answers the steering at once, a frame or two before the rules move the hero.
   * @param {Moment} moment
   */
  #run({ state, blend, seconds, seat, steeringOf, fighting }) {
    const steering = steeringOf(seat);
    const { hero } = this.#battle;
    const { facing, dashWait, invulnerable } = state.hero;
    const moving = fighting ? state.hero.moving : 0;
    const dashing = fighting && (state.hero.dashing || (steering?.dash && dashWait === 0));
    const steered = steering && !dashing && (steering.x !== 0 || steering.z !== 0);
    hero.x = MathUtils.lerp(this.#from.x, this.#to.x, blend);
    hero.z = MathUtils.lerp(this.#from.z, this.#to.z, blend);
    this.#time += seconds;
    this.#yaw = turnTowards(this.#yaw, steered ? Math.atan2(steering.x, steering.z) : facing, 16 * seconds);
    this.#gait = MathUtils.damp(this.#gait, steered ? Math.max(moving, 0.5) : moving, 14, seconds);
    this.#lean = MathUtils.damp(this.#lean, dashing ? 0.75 : 0.14 * this.#gait, 22, seconds);

    const stride = bouncesItself(this.model)
      ? 0
      : Math.sin(this.#time * STEPS_PER_SECOND * Math.PI) * this.#gait;
    stance
      .on(hero, 0.2 * Math.abs(stride))
      .turned(this.#yaw, this.#lean - 0.04, 0.09 * stride)
      .sized(STATURE, dashing ? 1.2 : 1 + 0.05 * Math.abs(stride) + 0.015 * Math.sin(this.#time * 3))
      .playing(this.#time, this.#gait);
    if (fighting && invulnerable && !dashing)
      stance.flash = mayFlash() ? 0.25 + 0.25 * Math.sin(this.#time * 18) : 0.2;
    if (dashing || this.#time < this.#flinchesUntil) act(stance, this.model, dashing ? "dash" : "flinch");
    faceCamera(stance, this.model);
    keepAboveMat(stance, this.model);
  }

  /**
   * @param {NonNullable<Moment["ending"]>} ending
   * @param {number} seconds
   */
  #bow({ won, since }, seconds) {
    const { x, z } = this.#battle.hero;
    this.#yaw = turnTowards(this.#yaw, won ? 0.2 : 0.5, 6 * seconds);
    const jump = won ? Math.abs(Math.sin(since * 4.2)) : Math.sin(Math.PI * Math.min(since * 1.6, 1));
    const fallen = won ? 0 : Math.min(since * 1.6, 1);
    stance
      .at(x, 0.6 * jump + 0.45 * fallen, z + 0.9 * fallen)
      .turned(this.#yaw, -1.3 * fallen)
      .sized(STATURE, won ? 0.92 + 0.14 * jump : 1);
    if (won) stance.playing(since, 0.7);
    act(stance, this.model, won ? "cheer" : "fall", since);
  }

  /**
   * @param {Moment["state"]} state
   * @param {number} seconds
   */
  #leaveTrail(state, seconds) {
    if (!this.#trail.due(seconds)) return;
    const { effects, hero } = this.#battle;
    if (state.hero.dashing) effects.emit(BURSTS.wake, hero, GROUND);
    if (state.frenzy) effects.emit(BURSTS.frenzy, hero, GROUND);
  }
}
