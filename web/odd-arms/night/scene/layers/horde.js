import { Color, MathUtils } from "three";
import { Batch } from "../../../../kit/models/batch.js";
import { coat } from "../../../../kit/models/toy-material.js";
import { mayFlash } from "../../../../kit/settings/settings.js";
import { catalogue } from "../../../catalogue.js";
import { posed, turnTowards } from "../../../scene/figures/pose.js";
import { Horde } from "../../../scene/layers/horde.js";
import { WISPS } from "../effects/bursts.js";
import { NIGHT_BREEDS } from "../figures/enemy-looks.js";

/** @import { Stance } from "../../../scene/layers/horde.js" */
/** @import { Track } from "../../../scene/tracks.js" */

const POSE_STRIDE = 5;
const MARK = Object.fromEntries(catalogue.statuses.map((mark, bit) => [mark, 1 << bit]));
const GOLDEN = coat(new Color(1.35, 0.62, 0.02));
const FROZEN = coat(new Color(0.55, 1, 1.5));
const BURNING = new Color(1.3, 0.7, 0.4);
const FURIOUS = new Color(1.7, 0.55, 0.45);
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

/** Night Shift's enemies, which wind up, attack, freeze and burn, and show it by shape as well as by colour. */
export class NightHorde extends Horde {
  /** @type {Map<number, number>} where in `#poses` each serial's row begins */
  #rows = new Map();
  /** @type {Float32Array} */
  #poses = new Float32Array();
  /** The last boss is down, and every toy has run down with it. */
  #asleep = false;
  #room;
  #signs;
  #wisp;
  #bubbles;

  /**
   * @param {import("../../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../lighting.js").NightLighting} room
   * @param {import("../effects/signs.js").Signs} signs
   * @param {import("../battle.js").Wisp} wisp
   */
  constructor(modelSlots, room, signs, wisp) {
    super(modelSlots, NIGHT_BREEDS);
    this.#room = room;
    this.#signs = signs;
    this.#wisp = wisp;
    this.#bubbles = new Batch(modelSlots, "bubble", { capacity: 60 });
    this.add(this.#bubbles);
  }

  /** @param {import("../../../catalogue.js").Frame} frame */
  take(frame) {
    super.take(frame);
    this.#asleep = frame.state.phase === "won";
    this.#poses = frame.arrays.poses;
    this.#rows.clear();
    for (let row = 0; row < this.#poses.length; row += POSE_STRIDE) this.#rows.set(this.#poses[row], row);
  }

  /** @param {number} serial */
  poseOf(serial) {
    const row = this.#rows.get(serial);
    if (row === undefined) return { pose: "walk", progress: 0, facing: undefined, marks: 0 };
    const [pose, progress, facing, marks] = this.#poses.subarray(row + 1, row + POSE_STRIDE);
    return { pose: catalogue.poses[pose], progress, facing, marks };
  }

  /** @type {Horde["draw"]} */
  draw(moment, hero, finelyWithin) {
    this.#bubbles.begin();
    super.draw(moment, hero, finelyWithin);
    this.#bubbles.end();
  }

  /** @type {Horde["act"]} */
  act(enemy, stance, { seconds }) {
    stance.tint = this.#room.tintAt(enemy);
    const { boss, height, radius } = NIGHT_BREEDS[enemy.kind];
    if (this.#asleep) {
      Object.assign(stance, {
        y: 0.5 * radius,
        lean: -1.3,
        roll: 0,
        stretch: 1,
        time: 0,
        gait: 0,
        yaw: enemy.id,
      });
      return;
    }
    if (!boss && !this.#rows.has(enemy.id)) return;
    const { pose, progress, facing = stance.yaw, marks } = this.poseOf(enemy.id);
    if (pose !== "walk") stance.yaw = facing;
    if (boss) stance.yaw = enemy.yaw = turnTowards(enemy.yaw, stance.yaw, 9 * seconds);
    POSES[pose]?.(stance, progress, boss);
    if (boss) {
      stance.size *= BOSS.size;
      stance.lean -= BOSS.recline * Math.cos(stance.yaw);
      stance.roll -= BOSS.recline * Math.sin(stance.yaw);
    }

    const overhead = height * (boss ? BOSS.size : 1) + stance.y + 0.8;
    if (pose === "wind-up") this.#signs.show("alert", enemy, overhead, (boss ? 0.8 : 0.45) + 0.25 * progress);
    if (pose === "attack" && enemy.moving) this.#wisp(WISPS.dust, enemy, 0.3, 25, radius);
    if (pose === "rest" && boss) this.#seeStars(enemy, overhead);
    if (marks) this.#showMarks(enemy, stance, marks, overhead);
  }

  /**
   * @param {Track} enemy
   * @param {number} overhead
   */
  #seeStars({ x, z, age }, overhead) {
    for (const start of [0, 2.1, 4.2]) {
      const turn = start + age * 4;
      this.#signs.show(
        "star",
        { x: x + 1.5 * Math.sin(turn), z: z + Math.cos(turn) },
        overhead - 0.6,
        0.4,
        turn,
      );
    }
  }

  /**
   * @param {Track} enemy
   * @param {Stance} stance
   * @param {number} marks
   * @param {number} overhead
   */
  #showMarks(enemy, stance, marks, overhead) {
    const { height, radius } = NIGHT_BREEDS[enemy.kind];
    const sway = 0.3 * Math.sin(stance.time * 9);
    if (marks & MARK.slowed) Object.assign(stance, { y: 0, stretch: 0.88, time: stance.time * 0.4 });
    if (marks & MARK.roused) {
      stance.time *= 2;
      this.#signs.show("note", enemy, overhead - 0.3, 0.4, sway);
    }
    if (marks & MARK.burning) {
      stance.tint = BURNING;
      this.#wisp(WISPS.flame, enemy, height * 0.7, 7);
    }
    if (marks & MARK.furious) {
      stance.tint = FURIOUS;
      this.#wisp(WISPS.steam, enemy, height, 16, 1.3);
    }
    if (marks & MARK.frozen)
      Object.assign(stance, { y: 0, roll: 0, stretch: 1, time: 0, gait: 0, tint: FROZEN });
    if (marks & MARK.golden) {
      stance.tint = GOLDEN;
      stance.size *= 1.15;
      this.#wisp(WISPS.glitter, enemy, height / 2, 12);
      this.#signs.show("star", enemy, overhead + 0.3, 0.5, sway);
    }
    if (marks & MARK.bubbled) {
      Object.assign(stance, { y: 1.2 + sway, roll: 2 * sway, size: stance.size * 0.8 });
      const size = MathUtils.clamp(3.4 * radius, 2.6, 4);
      this.#bubbles.place(posed(enemy.x, stance.y + 0.35 * height, enemy.z, { size }));
    }
  }
}
