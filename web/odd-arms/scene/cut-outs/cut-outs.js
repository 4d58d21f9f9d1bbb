import { Batch, COPY } from "../../../kit/models/batch.js";
import { SLOPE } from "../camera.js";
import { Atlas } from "./atlas.js";
import { Cards } from "./cards.js";

/** @import { Object3D } from "three" */
/** @import { Model } from "../../../kit/models/model.js" */
/** @import { Battle } from "../battle.js" */

/** The cosine of the furthest that a card can lean. A batch whose copies mostly lean further draws its models. */
const LEAST_UPRIGHT = 0.55;
/** Texels to a pixel at the usual distance. A party is mostly seen from further off, where more would shimmer. */
const SHARPNESS = { solo: 1.2, party: 0.75 };
/** A battle's first frames have other shaders to finish. */
const FIRST_FRAMES = 4;

/**
 * Low's crowd. The camera never turns, so a picture of a model can stand for it. This takes over the copies of each
 * batch that allows it, once the atlas has its model from every heading. Until then the batch draws them itself.
 */
export class CutOuts {
  /** @type {Batch[]} */
  #batches = [];
  #wait = 0;
  #modelsChanged = false;
  #atlas;
  #camera;

  /**
   * @param {import("../../../kit/stage/stage.js").Stage} stage
   * @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../camera.js").Camera} camera
   */
  constructor(stage, modelSlots, camera) {
    const atlas = new Atlas(stage.renderer);
    this.#atlas = atlas;
    this.#camera = camera;
    this.cards = new Cards(atlas, camera);
    for (const type of ["lost", "restored"]) stage.addEventListener(type, () => atlas.clear());
    modelSlots.addEventListener("change", () => {
      this.#modelsChanged = true;
    });
  }

  /**
   * Call as a battle begins, if it may be drawn on Low.
   * @param {Battle} battle
   */
  warm(battle) {
    this.#wait = FIRST_FRAMES;
    this.#atlas.warm(modelsOf(this.#gather(battle)));
  }

  /**
   * Call once the battle's batches have been filled.
   * @param {Battle} battle
   * @param {boolean} busy in a boss fight, whose frames have little time to spare for taking pictures
   */
  draw(battle, busy) {
    const batches = this.#gather(battle);
    const shown = batches.filter(({ count }) => count > 0);
    if (this.#wait-- <= 0) this.#atlas.develop(modelsOf(shown), modelsOf(batches), busy);
    this.cards.begin();
    for (const batch of shown) {
      const { model, copies, count } = batch;
      const sheet = model && this.#atlas.sheetOf(model);
      if (!sheet?.ready || !standUpright(copies, count)) continue;
      for (let copy = 0; copy < count; copy++) this.cards.put(sheet, copies, copy * COPY.stride);
      batch.visible = false;
    }
    this.cards.end();
  }

  /** @param {boolean} forLong so that the atlas is not worth its memory */
  hide(forLong) {
    this.cards.visible = false;
    if (forLong) this.#atlas.release();
  }

  /** @param {Battle} battle */
  #gather(battle) {
    const { screen, battleDistance } = this.#camera;
    this.#atlas.sharpness =
      ((battle.heroes.length > 1 ? SHARPNESS.party : SHARPNESS.solo) * screen.y) /
      (2 * SLOPE * battleDistance);
    this.#batches.length = 0;
    this.#search(battle);
    if (this.#modelsChanged) this.#atlas.keep(modelsOf(this.#batches));
    this.#modelsChanged = false;
    return this.#batches;
  }

  /** @param {Object3D} thing */
  #search(thing) {
    if (!(thing instanceof Batch)) for (const child of thing.children) this.#search(child);
    else if (thing.cutOut && thing.model?.full.length) this.#batches.push(thing);
  }
}

/** @param {Batch[]} batches */
const modelsOf = (batches) => batches.map(({ model }) => /** @type {Model} */ (model));

/**
 * @param {ArrayLike<number>} copies
 * @param {number} count
 */
function standUpright(copies, count) {
  let upright = 0;
  for (let at = COPY.matrix + 4; at < count * COPY.stride; at += COPY.stride)
    upright += copies[at + 1] / Math.sqrt(copies[at] ** 2 + copies[at + 1] ** 2 + copies[at + 2] ** 2);
  return upright >= LEAST_UPRIGHT * count;
}
