import { mayFlash } from "../../../../kit/settings/settings.js";
import { POSE_ROW } from "../../../layouts.js";
import { Stance } from "../../../scene/figures/stance.js";
import { WISPS } from "../effects/bursts.js";

/** @import { Battle, Moment } from "../../../scene/battle.js" */
/** @import { EnemyType } from "../../../scene/layers/horde.js" */
/** @import { Track } from "../../../scene/tracks.js" */

const LEAP_HEIGHT = 6;
/** Larger than it bites, and tipped away from the camera, which would otherwise see mostly its top. */
const BOSS = { size: 1.18, recline: 0.2 };
const DROP_HEIGHT = 24;
/** How far through its entrance a boss reaches the mat. */
export const TOUCHDOWN = 0.4;

/** @type {Record<string, ((stance: Stance, progress: number, boss: boolean) => void) | undefined>} */
const POSES = {
  enter(stance, progress) {
    const fall = Math.min(progress / TOUCHDOWN, 1);
    const since = Math.max(0, progress - TOUCHDOWN) / (1 - TOUCHDOWN);
    stance.y = DROP_HEIGHT * (1 - fall * fall);
    stance.stretch = fall < 1 ? 1.2 : 1 - 0.5 * Math.exp(-5 * since) * Math.cos(16 * since);
    // It turns to the camera, and rears up to roar.
    stance.yaw = 6 * (1 - fall);
    stance.lean = -0.45 * Math.sin(Math.PI * since);
    stance.roll = 0.05 * Math.sin(50 * since) * Math.sin(Math.PI * since);
  },
  "wind-up"(stance, progress, boss) {
    stance.y = 0;
    stance.lean = -0.12 - 0.3 * progress;
    stance.stretch = 1 - 0.22 * progress;
    stance.roll = (boss ? 0.04 : 0.1) * progress * Math.sin(stance.time * 55);
    stance.time *= 2.5;
    if (mayFlash() && !boss) stance.flash = Math.max(stance.flash, 0.2 * progress ** 4);
  },
  attack(stance) {
    stance.lean = 0.14;
    stance.stretch = 1.06;
    stance.time *= 3;
  },
  leap(stance, progress, boss) {
    stance.y = (boss ? LEAP_HEIGHT : 2) * 4 * progress * (1 - progress);
    stance.stretch = 1 + 0.25 * Math.abs(1 - 2 * progress);
    stance.lean = 0.5 * (progress - 0.6);
  },
  rest(stance) {
    stance.y = stance.gait = 0;
    stance.roll = 0.1 * Math.sin(stance.time * 5);
    stance.lean = 0.1 * Math.cos(stance.time * 5) - 0.1;
  },
};

const WALKING = { pose: "walk", progress: 0, facing: 0, statuses: 0 };
const star = new Stance();

/**
 * The height at which a sign clears an enemy's head.
 * @param {Stance} stance
 * @param {EnemyType} type
 */
export const overheadOf = (stance, { height, boss }) => height * (boss ? BOSS.size : 1) + stance.y + 0.8;

/** Enemies that wind up, attack, leap and rest, and all of them asleep once the last boss is down. */
export class Poses {
  /** @type {string[]} in the order of the run's own catalogue */
  #names = [];
  /** @type {Float32Array} */
  #rows = new Float32Array();
  /** @type {Map<number, number>} where each serial's row begins */
  #starts = new Map();
  #found = { ...WALKING };
  #effects;
  #signs;

  /**
   * @param {Battle} battle
   * @param {import("../effects/signs.js").Signs} signs
   */
  constructor({ effects }, signs) {
    this.#effects = effects;
    this.#signs = signs;
  }

  /** @param {import("../../../modes/layer.js").Run} run */
  begin({ catalogue }) {
    this.#names = catalogue.poses;
  }

  /** @param {import("../../../catalogue.js").Frame} frame */
  take({ arrays: { poses } }) {
    this.#rows = poses;
    this.#starts.clear();
    for (let row = 0; row < poses.length; row += POSE_ROW.stride)
      this.#starts.set(poses[row + POSE_ROW.serial] | 0, row);
  }

  /**
   * What an enemy is doing. The result is reused by the next call.
   * @param {number} serial
   */
  of(serial) {
    const row = this.#starts.get(serial);
    if (row === undefined) return WALKING;
    const found = this.#found;
    found.pose = this.#names[this.#rows[row + POSE_ROW.pose]];
    found.progress = this.#rows[row + POSE_ROW.progress];
    found.facing = this.#rows[row + POSE_ROW.facing];
    found.statuses = this.#rows[row + POSE_ROW.statuses];
    return found;
  }

  /** @type {(stance: Stance, enemy: Track, type: EnemyType, moment: Moment) => void} */
  restyle(stance, enemy, type, { state, seconds }) {
    const { boss, radius } = type;
    if (state.phase === "won") {
      stance.y = 0.5 * radius;
      stance.turned(enemy.serial, -1.3).sized(stance.size).playing(0);
      return;
    }
    const { pose, progress, facing } = this.of(enemy.serial);
    if (pose !== "walk") stance.yaw = facing;
    else if (!boss) return;
    if (boss) stance.yaw = enemy.turn(stance.yaw, 9 * seconds);
    POSES[pose]?.(stance, progress, boss);
    if (boss) {
      stance.size *= BOSS.size;
      stance.lean -= BOSS.recline * Math.cos(stance.yaw);
      stance.roll -= BOSS.recline * Math.sin(stance.yaw);
    }

    const overhead = overheadOf(stance, type);
    if (pose === "wind-up") this.#signs.show("alert", enemy, overhead, (boss ? 0.8 : 0.45) + 0.25 * progress);
    if (pose === "attack" && enemy.moving) this.#effects.trickle(WISPS.dust, enemy, 0.3, 25, radius);
    if (pose === "rest" && boss) this.#seeStars(enemy, overhead);
  }

  /**
   * @param {Track} enemy
   * @param {number} overhead
   */
  #seeStars({ x, z, age }, overhead) {
    for (let index = 0; index < 3; index++) {
      const turn = index * 2.1 + age * 4;
      star.at(x + 1.5 * Math.sin(turn), overhead - 0.6, z + Math.cos(turn));
      this.#signs.show("star", star, star.y, 0.4, turn);
    }
  }
}
