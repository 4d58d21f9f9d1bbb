import {
  Color,
  DynamicDrawUsage,
  Group,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBufferAttribute,
  Sphere,
} from "three";
import { tiered } from "../stage/tiers.js";
import { GLASS, TOY } from "./toy-material.js";

/** @import { Matrix4 } from "three" */
/** @import { Part } from "./bake.js" */
/** @import { Model } from "./model.js" */

/**
 * @typedef {object} Pose
 * @property {number} [time] seconds, which drive the model's moving parts
 * @property {number} [gait] from 0 when standing to 1 when running
 * @property {number} [flash] from 0 to 1, towards white
 * @property {Color} [tint]
 */

/**
 * @typedef {object} BatchOptions
 * @property {number} [capacity] copies to make room for. It doubles whenever more are placed
 * @property {"full" | "crowd" | "tiered" | "horde" | "rough"} [detail] `tiered` and `horde` are crowd on Low.
 *   On High, the first is full and the second between the two. `rough` is a third of crowd, for a coarse picture.
 *   A textured model is not thinned, and has its crowd scene for those two
 * @property {boolean} [shadows]
 * @property {import("three").Material} [lowPaint] draws plain paint on Low, in place of the usual material
 * @property {Color} [light] multiplies each copy's tint, and may change
 */

const WHITE = new Color();
/** @type {Pose} */
const STILL = {};

/** Where each thing lies among a copy's numbers. One buffer holds them all, since each upload costs more than its bytes. */
const [MATRIX, POSE, TINT, STRIDE] = [0, 16, 19, 22];

const bufferFor = (/** @type {number} */ copies) =>
  new InstancedInterleavedBuffer(new Float32Array(copies * STRIDE), STRIDE).setUsage(DynamicDrawUsage);

/**
 * Any number of copies of whatever model is in a slot, for the draw calls of one.
 * Between `begin` and `end`, `place` each copy. Copies stay until the next `begin`.
 */
export class Batch extends Group {
  #modelSlots;
  #options;
  #slot;
  /** @type {Model | undefined} */
  #model;
  /** @type {InstancedMesh[]} */
  #meshes = [];
  #count = 0;
  /** Whether the model's middle detail is still to be made. That waits until a copy is first shown. */
  #wantsMiddle = false;
  /** Hidden while there are no copies. Most batches have none, and a frame then passes them by. */
  #content = new Group();
  /** @type {{high: Part[], low: Part[]}} */
  #parts = { high: [], low: [] };
  #written = { start: 0, count: 0 };
  #copies;

  /**
   * @param {import("./model-slots.js").ModelSlots} modelSlots
   * @param {string} slot
   * @param {BatchOptions} [options]
   */
  constructor(
    modelSlots,
    slot,
    { capacity = 1, detail = "full", shadows = true, lowPaint, light = WHITE } = {},
  ) {
    super();
    this.#modelSlots = modelSlots;
    this.#slot = slot;
    this.#options = { detail, shadows, lowPaint, light };
    this.#copies = bufferFor(capacity);
    this.add(this.#content);
    modelSlots.addEventListener("change", () => this.#followSlot());
    this.#followSlot();
  }

  /** @param {string} slot */
  set slot(slot) {
    this.#slot = slot;
    this.#followSlot();
  }

  /** Undefined until the slot has loaded. */
  get model() {
    return this.#model;
  }

  begin() {
    this.#count = 0;
    return this;
  }

  /**
   * @param {Matrix4} matrix
   * @param {Pose} [pose]
   */
  place(matrix, { time = 0, gait = 0, flash = 0, tint = WHITE } = STILL) {
    if (this.#count === this.#copies.count) this.#grow();
    const { array } = this.#copies;
    const { light } = this.#options;
    const start = this.#count * STRIDE;
    array.set(matrix.elements, start + MATRIX);
    array[start + POSE] = time;
    array[start + POSE + 1] = gait;
    array[start + POSE + 2] = flash;
    array[start + TINT] = tint.r * light.r;
    array[start + TINT + 1] = tint.g * light.g;
    array[start + TINT + 2] = tint.b * light.b;
    this.#count++;
    return this;
  }

  end() {
    this.#content.visible = this.#count > 0;
    if (this.#count === 0) return;
    this.#written.count = this.#count * STRIDE;
    this.#copies.updateRanges[0] = this.#written;
    this.#copies.needsUpdate = true;
    for (const mesh of this.#meshes) mesh.count = this.#count;
    if (this.#wantsMiddle) this.#makeMiddle();
  }

  /** @param {boolean} [force] */
  updateMatrixWorld(force) {
    if (this.#content.visible) super.updateMatrixWorld(force);
  }

  #grow() {
    this.#copies = bufferFor(2 * this.#count || 1).set(this.#copies.array, 0);
    this.#rebuild(this.#parts.high, this.#parts.low);
  }

  #followSlot() {
    const model = this.#modelSlots.get(this.#slot);
    if (model === this.#model) return;
    this.#model = model;
    const { detail } = this.#options;
    const { full = [], crowd = full } = model ?? {};
    // A texture's seams would keep too many triangles.
    const painted = full.every(({ materials }) => materials === TOY || materials === GLASS);
    this.#wantsMiddle = (detail === "horde" || detail === "rough") && full !== crowd && painted;
    this.#rebuild(detail === "full" || detail === "tiered" ? full : crowd, detail === "full" ? full : crowd);
  }

  async #makeMiddle() {
    this.#wantsMiddle = false;
    const model = this.#model;
    // Without it, the crowd scene serves on High too.
    const middle = await import("./middle.js").catch(() => undefined);
    await middle?.ready;
    if (!middle || !model || model !== this.#model) return;
    const { full, crowd } = model;
    const rough = this.#options.detail === "rough" && crowd.map(middle.roughOf);
    const thinned = rough || full.map((part, index) => middle.middleOf(part, crowd[index]));
    this.#rebuild(thinned, rough || crowd);
  }

  /**
   * @param {Part[]} high
   * @param {Part[]} low
   */
  #rebuild(high, low) {
    this.#parts = { high, low };
    for (const mesh of this.#meshes.splice(0)) {
      mesh.geometry.dispose();
      // Its `dispose` expects matrices with a buffer of their own.
      mesh.dispatchEvent({ type: "dispose" });
    }
    const content = this.#content.clear();
    if (high === low) content.add(this.#instances(high));
    else {
      content.add(tiered(this.#instances(high), { high: { visible: true }, low: { visible: false } }));
      content.add(tiered(this.#instances(low), { high: { visible: false }, low: { visible: true } }));
    }
    this.end();
  }

  /** @param {Part[]} parts */
  #instances(parts) {
    const group = new Group();
    const view = (/** @type {number} */ size, /** @type {number} */ offset) =>
      new InterleavedBufferAttribute(this.#copies, size, offset);
    for (const { geometry, materials, shadowFrom } of parts) {
      // The batch owns what reaches the GPU, so that it can free it.
      const mesh = new InstancedMesh(geometry.clone().setAttribute("pose", view(3, POSE)), materials.high, 0);
      Object.assign(mesh, { instanceMatrix: view(16, MATRIX), instanceColor: view(3, TINT) });
      // Copies are anywhere, so a sphere round the first ones would only cost time.
      Object.assign(mesh, { frustumCulled: false, boundingSphere: new Sphere() });
      mesh.castShadow = this.#options.shadows && !materials.high.transparent;
      mesh.receiveShadow = true;
      mesh.customDepthMaterial = materials.depth;
      if (shadowFrom) {
        mesh.onBeforeShadow = () => mesh.geometry.setDrawRange(shadowFrom, Infinity);
        mesh.onAfterShadow = () => mesh.geometry.setDrawRange(0, shadowFrom);
      }
      const low = (materials === TOY && this.#options.lowPaint) || materials.low;
      group.add(tiered(mesh, { high: { material: materials.high }, low: { material: low } }));
      this.#meshes.push(mesh);
    }
    return group;
  }
}
