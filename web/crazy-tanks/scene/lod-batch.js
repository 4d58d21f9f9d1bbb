import { Group, Sphere } from "three";
import { Batch } from "../../kit/models/batch.js";
import { DISTANT_MATERIAL } from "./land/distant-material.js";
import { colours } from "./sky/daylight.js";

/** Metres from the eye. */
const ROUGH_BEYOND = 110;

/** Copies of a slot's model, each in as much detail as its size on screen deserves. */
export class LodBatch extends Group {
  #near;
  #far;
  /** @type {Batch | undefined} made when the picture is first coarse */
  #rough;
  #capacity;
  #reach = 0;
  #modelSlots;
  #slot;

  /**
   * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {string} slot
   * @param {number} [capacity]
   */
  constructor(modelSlots, slot, capacity = 1) {
    super();
    this.#modelSlots = modelSlots;
    this.#slot = slot;
    this.#capacity = capacity;
    this.#near = new Batch(modelSlots, slot, { capacity, detail: "full" });
    this.#far = new Batch(modelSlots, slot, { capacity, detail: "crowd", lowPaint: DISTANT_MATERIAL });
    this.add(this.#near, this.#far);
    modelSlots.addEventListener("change", () => this.#measure());
    this.#measure();
  }

  /** @param {string} slot */
  set slot(slot) {
    if (slot === this.#slot) return;
    this.#slot = this.#near.slot = this.#far.slot = slot;
    if (this.#rough) this.#rough.slot = slot;
    this.#measure();
  }

  #measure() {
    const { center, radius } =
      this.#modelSlots.get(this.#slot)?.box.getBoundingSphere(new Sphere()) ?? new Sphere();
    this.#reach = center.length() + radius;
  }

  /**
   * @param {[import("three").Matrix4, import("../../kit/models/batch.js").Pose][]} copies
   * @param {Sight} sight
   */
  show(copies, { eye, frustum, close, coarse }) {
    if (coarse && copies.length > 0 && !this.#rough) {
      const options = { capacity: this.#capacity, lowPaint: DISTANT_MATERIAL };
      this.#rough = new Batch(this.#modelSlots, this.#slot, { ...options, detail: "rough" });
      this.add(this.#rough);
    }
    const batches = [this.#near, this.#far, this.#rough];
    for (const batch of batches) batch?.begin();
    const [bounds, light] = [new Sphere(), colours.onModels.value];
    for (const [matrix, pose] of copies) {
      bounds.center.setFromMatrixPosition(matrix);
      bounds.radius = this.#reach * matrix.getMaxScaleOnAxis();
      if (frustum && !frustum.intersectsSphere(bounds)) continue;
      const tint = pose.tint?.clone().multiply(light) ?? light;
      const away = bounds.center.distanceTo(eye);
      const distant = (coarse && away > ROUGH_BEYOND && this.#rough) || this.#far;
      (away < close ? this.#near : distant).place(matrix, { ...pose, tint });
    }
    for (const batch of batches) batch?.end();
  }
}

/**
 * @typedef {object} Sight
 * @property {import("three").Vector3} eye
 * @property {number} close the distance within which a model is drawn in full
 * @property {boolean} [coarse] the picture has too few pixels for far things to need their detail
 * @property {import("three").Frustum} [frustum] when given, what is outside it is left out
 */
