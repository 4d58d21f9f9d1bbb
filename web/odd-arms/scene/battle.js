import { Group, Vector3 } from "three";
import { Batch } from "../../kit/models/batch.js";
import { ENEMY_ROW } from "../layouts.js";
import { feed } from "../modes/layer.js";
import { Decals } from "./effects/decals.js";
import { Effects } from "./effects/effects.js";
import { BatchPool } from "./figures/batch-pool.js";
import { Tracks } from "./tracks.js";

/** @import { Object3D } from "three" */
/** @import { Frame } from "../catalogue.js" */
/** @import { Steering } from "./layers/hero.js" */

/** @typedef {Object3D & {begin(): unknown, end?(): unknown}} Refilled what is filled anew for each picture */

/**
 * What the layers of one hero draw with. A lone hero's is the battle itself.
 * @typedef {Pick<Battle, "modelSlots" | "camera" | "floor" | "overlay" | "hero" | "track" | "refill" | "figures"> &
 *   {effects: Pick<Effects, "play" | "emit" | "sounds">, add(thing: Object3D): unknown}} Seat
 */

/** @type {(seat: number) => Steering | undefined} */
const UNSTEERED = () => undefined;

/** What a layer needs to draw one picture. There is one for each battle, which each picture rewrites. */
export class Moment {
  /** The last frame's. */
  state = /** @type {import("../protocol.js").State} */ ({});
  /** How far the picture is from the frame before to the last one. */
  blend = 1;
  /** Since the last picture, or 0 for a still one. */
  seconds = 0;
  /** Whose hero `state` tells of. */
  seat = 0;
  steeringOf = UNSTEERED;
  /** @type {{won: boolean, since: number} | undefined} once the run is over */
  ending;
  /** The slot of the hero's. */
  hat = "";

  /** Neither over, nor resting after the last boss. */
  get fighting() {
    return !this.ending && this.state.phase !== "won";
  }
}

/** All that moves in a run: a mode's layers, and what they share. */
export class Battle extends Group {
  moment = new Moment();
  /** Where the hero is drawn. In a party, the place that the camera follows. */
  hero = new Vector3();
  /** Where each hero is drawn, by seat. */
  heroes = [this.hero];
  /** Those of them that enemies go for. */
  standing = this.heroes;
  /** How far from `hero` the heroes in view are. */
  spread = 0;
  /** A dense wave is drawn more cheaply. */
  crowded = false;
  /** @type {Tracks[]} */
  #tracks = [];
  /** @type {Refilled[]} */
  #refilled = [];
  /** @type {import("../modes/layer.js").Layer[]} */
  #layers;

  enemies = this.track("enemies", ENEMY_ROW);
  floor = this.refill(new Decals(800, { onTop: false }));
  overlay = this.refill(new Decals(4, { onTop: true }));

  /**
   * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("./camera.js").Camera} camera
   * @param {import("../../kit/sound/sounds.js").Sounds} sounds
   * @param {import("../modes/layer.js").Mode["scene"]} layersFor
   */
  constructor(modelSlots, camera, sounds, layersFor) {
    super();
    this.modelSlots = modelSlots;
    this.camera = camera;
    this.effects = new Effects(camera.shake, sounds, this.moment);
    this.add(this.effects.particles);
    const own = layersFor(this);
    this.#layers = [...this.#tracks, ...own, this.effects];
  }

  /**
   * For a layer that is being made: the rows of one of the rules' arrays, kept up to date.
   * @param {ConstructorParameters<typeof Tracks>} array
   */
  track(...array) {
    const tracks = new Tracks(...array);
    this.#tracks.push(tracks);
    return tracks;
  }

  /**
   * Adds something that is emptied before the layers draw, and finished after.
   * @template {Refilled} Thing
   * @param {Thing} thing
   * @param {Object3D} [parent]
   */
  refill(thing, parent = this) {
    this.#refilled.push(thing);
    parent.add(thing);
    return thing;
  }

  /**
   * A batch for whichever slot a layer asks for.
   * @param {import("../../kit/models/batch.js").BatchOptions} options
   */
  figures(options) {
    return this.refill(new BatchPool((slot) => new Batch(this.modelSlots, slot, options)));
  }

  /** @param {{x: number, z: number}} thing */
  nearestHero({ x, z }) {
    let nearest = this.hero;
    let least = Infinity;
    for (const hero of this.standing) {
      const apart = (hero.x - x) ** 2 + (hero.z - z) ** 2;
      if (apart >= least) continue;
      nearest = hero;
      least = apart;
    }
    return nearest;
  }

  /** @param {Frame} frame */
  take(frame) {
    if (frame.cut) this.moment.ending = undefined;
    this.moment.state = frame.state;
    feed(this.#layers, frame);
  }

  /** @param {boolean} won */
  finish(won) {
    this.moment.ending = { won, since: 0 };
  }

  /**
   * @param {number} seconds
   * @param {number} blend
   */
  draw(seconds, blend, steeringOf = UNSTEERED) {
    const { moment } = this;
    moment.seconds = seconds;
    moment.blend = blend;
    moment.steeringOf = steeringOf;
    if (moment.ending) moment.ending.since += seconds;
    for (const thing of this.#refilled) thing.begin();
    for (const layer of this.#layers) layer.draw?.(moment);
    for (const thing of this.#refilled) thing.end?.();
  }
}
