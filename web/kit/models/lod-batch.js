import { Group, Sphere } from "three";
import { Batch } from "./batch.js";

/** @import { BatchOptions, Pose } from "./batch.js" */

/**
 * What decides a copy's detail.
 * @typedef {object} Sight
 * @property {import("three").Vector3} eye
 * @property {number} close the distance within which a model is drawn in full
 * @property {boolean} [coarse] far things are drawn in still fewer triangles
 * @property {import("three").Frustum} [frustum] when given, what is outside it is left out
 */

const bounds = new Sphere();

/** Copies of a slot's model, each in as much detail as its distance deserves. It is filled as a `Batch` is. */
export class LodBatch extends Group {
  /** @type {Batch[]} near, far, and rough once a picture has been coarse */
  #levels = [];
  /** @type {import("./model.js").Model | undefined} the one whose reach is known */
  #measured;
  #reach = 0;
  #modelSlots;
  #slot;
  #options;

  /**
   * @param {import("./model-slots.js").ModelSlots} modelSlots
   * @param {string} slot
   * @param {BatchOptions & {roughBeyond?: number}} options `detail` and `lowPaint` are for far copies
   */
  constructor(modelSlots, slot, options) {
    super();
    this.#modelSlots = modelSlots;
    this.matrixAutoUpdate = false;
    this.#slot = slot;
    this.#options = options;
    this.#addLevel({ ...options, detail: "full", lowPaint: undefined, cutOut: false });
    if (options.detail !== "full") this.#addLevel(options);
  }

  /** @param {string} slot */
  set slot(slot) {
    if (slot === this.#slot) return;
    this.#slot = slot;
    for (const level of this.#levels) level.slot = slot;
  }

  get model() {
    return this.#levels[0].model;
  }

  begin() {
    for (const level of this.#levels) level.begin();
    return this;
  }

  /**
   * @param {import("three").Matrix4} matrix
   * @param {Pose} pose
   * @param {Sight} sight
   */
  place(matrix, pose, { eye, close, coarse, frustum }) {
    bounds.center.setFromMatrixPosition(matrix);
    if (frustum) {
      bounds.radius = this.#modelReach() * matrix.getMaxScaleOnAxis();
      if (!frustum.intersectsSphere(bounds)) return this;
    }
    const away = bounds.center.distanceTo(eye);
    const rough = coarse && away > (this.#options.roughBeyond ?? Infinity);
    if (rough && this.#levels.length === 2) this.#addLevel({ ...this.#options, detail: "rough" });
    const level = away < close ? 0 : rough ? 2 : 1;
    this.#levels[Math.min(level, this.#levels.length - 1)].place(matrix, pose);
    return this;
  }

  end() {
    this.visible = false;
    for (const level of this.#levels) {
      level.end();
      this.visible ||= level.visible;
    }
  }

  /** @param {BatchOptions} options */
  #addLevel(options) {
    const level = new Batch(this.#modelSlots, this.#slot, options);
    this.#levels.push(level);
    this.add(level);
  }

  /** How far the model extends from its origin. */
  #modelReach() {
    const { model } = this;
    if (model && model !== this.#measured) {
      const { center, radius } = model.box.getBoundingSphere(new Sphere());
      this.#measured = model;
      this.#reach = center.length() + radius;
    }
    return this.#reach;
  }
}
