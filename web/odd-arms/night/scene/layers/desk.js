import { Color, Group, Matrix4 } from "three";
import { Batch } from "../../../../kit/models/batch.js";
import { catalogue } from "../../../catalogue.js";
import { popIn, posed } from "../../../scene/figures/pose.js";
import { Tracks } from "../../../scene/tracks.js";
import { WISPS } from "../effects/bursts.js";
import { PatchQuads } from "../effects/patch-quads.js";
import { CLOUD_HEIGHT, UFO_HEIGHT } from "../figures/evolutions.js";

/** @import { Moment } from "../../../scene/battle.js" */
/** @import { Track } from "../../../scene/tracks.js" */

const QUARTER = Math.PI / 2;
const BRIGHT = new Color(1.15, 1.1, 1);
const SHOT_HEIGHT = 1;
const FLAMES = 7;
const TRAIN_LENGTH = 22;
/** The furthest that a figure or its shadow reaches beyond the shape that the rules give it. */
const OVERHANG = 3;
const stretched = new Matrix4();

/** @type {Record<string, ((mover: Track, look: import("../../../protocol.js").ProjectileLook) => Matrix4) | undefined>} */
const MOVERS = {
  marble: ({ x, z, measure, age }, { radius }) =>
    posed(x, radius, z, { yaw: measure, lean: age * 12, size: radius / 0.8 }),
  train: ({ x, z, measure, age }, { length }) =>
    posed(x, 0.1 * Math.abs(Math.sin(age * 22)), z, { yaw: measure - QUARTER, size: length / TRAIN_LENGTH }),
  "paper-plane": ({ x, z, measure, age }) =>
    posed(x, 1.3, z, { yaw: measure, roll: 0.35 * Math.sin(age * 7) }),
  domino: ({ x, z, measure, age, progress }) =>
    posed(x, 0.3 * progress, z, { yaw: measure, lean: QUARTER * progress * progress, size: popIn(age * 3) }),
};

/** All that lies, rolls and flies on the desk: clutter, patches, prize capsules and enemy shots. */
export class Desk extends Group {
  #tracks = { movers: new Tracks(), patches: new Tracks(), capsules: new Tracks() };
  #patches = new PatchQuads();
  /** @type {Record<string, Batch>} by slot */
  #figures = {};
  #room;
  #signs;
  #wisp;

  /**
   * @param {import("../../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../lighting.js").NightLighting} room
   * @param {import("../effects/signs.js").Signs} signs
   * @param {import("../battle.js").Wisp} wisp
   */
  constructor(modelSlots, room, signs, wisp) {
    super();
    this.#room = room;
    this.#signs = signs;
    this.#wisp = wisp;
    const solid = catalogue.night.obstacles.map((id) => `desk:${id}`);
    const moving = catalogue.projectiles.flatMap(({ slot }) => slot || []);
    const small = ["desk:capsule", "tack", "flame", "beam", "trinket:magnifier", "trinket:umbrella"];
    for (const slot of [...solid, ...moving, ...small]) {
      const shadows = solid.includes(slot);
      this.#figures[slot] = new Batch(modelSlots, slot, { capacity: 96, shadows });
    }
    this.add(this.#patches, ...Object.values(this.#figures));
  }

  get capsules() {
    return this.#tracks.capsules.values();
  }

  reset() {
    for (const tracks of Object.values(this.#tracks)) tracks.clear();
  }

  /** @param {import("../../../catalogue.js").Frame} frame */
  take({ arrays }) {
    this.#tracks.movers.take(arrays.projectiles, 6);
    this.#tracks.patches.take(arrays.patches, 6);
    this.#tracks.capsules.take(arrays.capsules, 3);
  }

  /**
   * @param {import("../../../protocol.js").State} state
   * @param {Moment} moment
   * @param {{x: number, z: number}} hero
   */
  draw({ obstacles, trinkets, survived }, moment, hero) {
    const { blend, seconds } = moment;
    const figures = Object.values(this.#figures);
    for (const part of [this.#patches, ...figures]) part.begin();
    for (const obstacle of obstacles) this.#lay(obstacle, moment);
    for (const patch of this.#tracks.patches.glide(blend, seconds))
      if (moment.inView(patch)) this.#spread(patch);
    for (const mover of this.#tracks.movers.glide(blend, seconds)) this.#move(mover, moment);
    for (const capsule of this.#tracks.capsules.glide(blend, seconds)) {
      const { x, z, age } = capsule;
      const how = { roll: 0.25 * Math.sin(age * 8), size: 1.2 * popIn(age * 3) };
      this.#figures["desk:capsule"].place(posed(x, 0.5 * Math.abs(Math.sin(age * 4)), z, how), {
        time: age,
        tint: BRIGHT,
      });
      this.#patches.show("sunspot", capsule, 1.7);
      this.#wisp(WISPS.glitter, capsule, 1, 10);
    }
    if (trinkets.some(({ id, charge }) => id === "umbrella" && charge >= 1)) {
      const how = { roll: 0.35 + 0.1 * Math.sin(survived * 3), size: 1.1 };
      this.#figures["trinket:umbrella"].place(posed(hero.x - 1.05, 3.1, hero.z, how));
    }
    for (const batch of figures) batch.end();
  }

  /**
   * @param {import("../../../protocol.js").Obstacle} obstacle
   * @param {Moment} moment
   */
  #lay(obstacle, { floor, inView }) {
    const { id, x, z, angle, length, radius } = obstacle;
    const batch = this.#figures[`desk:${id}`];
    const box = batch.model?.box;
    if (!box) return;
    let seen = false;
    for (let along = radius - length / 2; along < length / 2; along += 1.2) {
      const spot = { x: x + along * Math.sin(angle), z: z + along * Math.cos(angle) };
      floor.mark("shadow", spot, radius + 0.9, 0.45);
      seen ||= inView(spot, radius + OVERHANG);
    }
    if (!seen) return;
    // It fills the shape that blocks, whichever set it is from.
    const girth = radius / box.max.z;
    stretched
      .makeScale(length / 2 / box.max.x, girth, girth)
      .premultiply(posed(x, 0, z, { yaw: angle - QUARTER }));
    batch.place(stretched, { tint: this.#room.tintAt(obstacle) });
  }

  /** @param {Track} patch */
  #spread(patch) {
    const { x, z, id, age, progress } = patch;
    const { name } = catalogue.patches[patch.kind];
    const size = Math.min(popIn(0.2 + age * 5), (1 - progress) * 10, 1.1);
    const radius = Math.max(0.1, patch.measure * size);
    this.#patches.show(name, patch, radius);
    for (let flame = 0; name === "embers" && flame < FLAMES; flame++) {
      const [turn, out] = [id + flame * 2.4, radius * 0.88 * Math.sqrt((flame + 0.5) / FLAMES)];
      const how = {
        size,
        stretch: 1 + 0.25 * Math.sin(age * 13 + flame * 4),
        roll: 0.15 * Math.sin(age * 9 + flame),
      };
      this.#figures.flame.place(posed(x + out * Math.sin(turn), 0, z + out * Math.cos(turn), how));
    }
    if (name === "bath") this.#wisp(WISPS.steam, patch, 0.2, 6, radius / 3);
    if (name === "sunspot") {
      this.#figures["trinket:magnifier"].place(posed(x - 0.6, 4.6, z, { lean: -0.9, size: 1.7 }), {
        time: age,
      });
      this.#wisp(WISPS.flame, patch, 0.4, 14);
    }
    if (name === "storm") {
      this.#wisp(WISPS.cloud, patch, CLOUD_HEIGHT, 14);
      this.#wisp(WISPS.rain, patch, CLOUD_HEIGHT - 1.5, 14);
    }
    if (name === "tractor-beam")
      this.#figures.beam.place(stretched.makeScale(radius, UFO_HEIGHT, radius).setPosition(x, 0, z));
    for (let tack = 0; name === "tacks" && tack < 3; tack++) {
      const [turn, out] = [id + tack * 2.1, radius * 0.55];
      this.#figures.tack.place(posed(x + out * Math.sin(turn), 0, z + out * Math.cos(turn), { size }));
    }
  }

  /**
   * @param {Track} mover
   * @param {Moment} moment
   */
  #move(mover, { floor, inView }) {
    const look = catalogue.projectiles[mover.kind];
    const { name, slot, radius, length } = look;
    if (name === "train") this.#wisp(WISPS.steam, mover, 3.5, 8);
    if (!inView(mover, length / 2 + radius + OVERHANG)) return;
    floor.mark("shadow", mover, radius * 1.6, 0.7);
    if (slot) {
      const matrix = MOVERS[name]?.(mover, look) ?? posed(mover.x, 0, mover.z, { yaw: mover.measure });
      this.#figures[slot].place(matrix, { time: mover.age, gait: 1, tint: BRIGHT });
    } else
      this.#signs.show(name, mover, SHOT_HEIGHT, (0.32 + radius) * popIn(0.4 + mover.age * 6), mover.age * 5);
  }
}
