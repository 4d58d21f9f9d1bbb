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
import { trianglesIn } from "./bake.js";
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
 *   On High, the first is full and the second between the two. `rough` is a third of crowd. A textured model
 *   has its crowd scene for those two. A `tiered` one whose crowd scene is heavy is thinned for Low
 * @property {number} [lowTriangles] what a `tiered` one is thinned to
 * @property {boolean} [shadows]
 * @property {(materials: import("./toy-material.js").Materials) => import("three").Material | undefined} [lowPaint]
 *   gives what draws a part on Low, in place of its usual material
 * @property {boolean} [cutOut] whether pictures may stand in for its copies on Low
 * @property {Color} [light] multiplies each copy's tint, and may change
 */

const WHITE = new Color();
/** @type {Pose} */
const STILL = {};

/** Where each thing lies among a copy's numbers. One buffer holds them all, since each upload costs more than its bytes. */
export const COPY = { matrix: 0, pose: 16, tint: 19, stride: 22 };
const { matrix: MATRIX, pose: POSE, tint: TINT, stride: STRIDE } = COPY;
/** Triangles that are enough for a hero or a boss on Low. */
const LIGHT = 3200;

const bufferFor = (/** @type {number} */ copies) =>
  new InstancedInterleavedBuffer(new Float32Array(copies * STRIDE), STRIDE).setUsage(DynamicDrawUsage);

/**
 * Any number of copies of whatever model is in a slot, for the draw calls of one.
 * Between `begin` and `end`, `place` each copy. Copies stay until the next `begin`.
 * It stands where its parent does, and has no place or size of its own.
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
  /** Whether a level of detail is still to be made. That waits until a copy is first shown. */
  #wantsThinning = false;
  #closeUp = false;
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
    {
      capacity = 1,
      detail = "full",
      lowTriangles = LIGHT,
      shadows = true,
      lowPaint,
      light = WHITE,
      cutOut = false,
    } = {},
  ) {
    super();
    this.#modelSlots = modelSlots;
    this.#slot = slot;
    this.#options = { detail, lowTriangles, shadows, lowPaint, light };
    this.#copies = bufferFor(capacity);
    this.cutOut = cutOut;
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

  get count() {
    return this.#count;
  }

  /** The numbers of every copy, as `COPY` lays them out. */
  get copies() {
    return this.#copies.array;
  }

  /** @param {boolean} closeUp whether Low too needs High's detail */
  set closeUp(closeUp) {
    if (closeUp === this.#closeUp) return;
    this.#closeUp = closeUp;
    this.#rebuild(this.#parts.high, this.#parts.low);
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
    // Most batches have no copies, and a frame then passes them by.
    this.visible = this.#count > 0;
    if (this.#count === 0) return;
    this.#written.count = this.#count * STRIDE;
    this.#copies.updateRanges[0] = this.#written;
    this.#copies.needsUpdate = true;
    for (const mesh of this.#meshes) mesh.count = this.#count;
    if (this.#wantsThinning) this.#thin();
  }

  /** Its meshes share its matrix, so a frame need not visit them. */
  updateMatrixWorld() {
    if (this.visible && this.parent) this.matrixWorld.copy(this.parent.matrixWorld);
  }

  #grow() {
    this.#copies = bufferFor(2 * this.#count || 1).set(this.#copies.array, 0);
    this.#rebuild(this.#parts.high, this.#parts.low);
  }

  #followSlot() {
    const model = this.#modelSlots.get(this.#slot);
    if (model === this.#model) return;
    this.#model = model;
    const { detail, lowTriangles } = this.#options;
    const { full = [], crowd = full } = model ?? {};
    // A texture's seams would keep too many triangles.
    const painted = full.every(({ materials }) => materials === TOY || materials === GLASS);
    const between = (detail === "horde" || detail === "rough") && full !== crowd && painted;
    this.#wantsThinning = between || (detail === "tiered" && trianglesIn(crowd) > 1.5 * lowTriangles);
    this.#rebuild(detail === "full" || detail === "tiered" ? full : crowd, detail === "full" ? full : crowd);
  }

  async #thin() {
    this.#wantsThinning = false;
    const model = this.#model;
    // Without it, the model's own scenes serve.
    const middle = await import("./middle.js").catch(() => undefined);
    await middle?.ready;
    if (!middle || !model || model !== this.#model) return;
    const { full, crowd } = model;
    const { detail, lowTriangles } = this.#options;
    if (detail === "horde") {
      const between = full.map((part, index) => middle.middleOf(part, crowd[index]));
      return this.#rebuild(between, crowd);
    }
    const share = detail === "rough" ? 1 / 3 : lowTriangles / trianglesIn(crowd);
    const fewer = crowd.map((part) => middle.thinned(part, share));
    this.#rebuild(detail === "rough" ? fewer : full, fewer);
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
    this.clear();
    if (high === low || this.#closeUp) this.#addMeshes(high, { high: true, low: true });
    else {
      this.#addMeshes(high, { high: true, low: false });
      this.#addMeshes(low, { high: false, low: true });
    }
    this.end();
  }

  /**
   * @param {Part[]} parts
   * @param {{high: boolean, low: boolean}} shown
   */
  #addMeshes(parts, shown) {
    const view = (/** @type {number} */ size, /** @type {number} */ offset) =>
      new InterleavedBufferAttribute(this.#copies, size, offset);
    for (const { geometry, materials, shadowFrom } of parts) {
      // The batch owns what reaches the GPU, so that it can free it.
      const mesh = new InstancedMesh(geometry.clone().setAttribute("pose", view(3, POSE)), materials.high, 0);
      Object.assign(mesh, { instanceMatrix: view(16, MATRIX), instanceColor: view(3, TINT) });
      // Copies are anywhere, so a sphere round the first ones would only cost time.
      Object.assign(mesh, { frustumCulled: false, boundingSphere: new Sphere() });
      mesh.matrixWorld = this.matrixWorld;
      mesh.castShadow = this.#options.shadows && !materials.high.transparent;
      mesh.receiveShadow = true;
      mesh.customDepthMaterial = materials.depth;
      if (shadowFrom) {
        mesh.onBeforeShadow = () => mesh.geometry.setDrawRange(shadowFrom, Infinity);
        mesh.onAfterShadow = () => mesh.geometry.setDrawRange(0, shadowFrom);
      }
      const low = this.#options.lowPaint?.(materials) ?? materials.low;
      this.add(
        tiered(mesh, {
          high: { material: materials.high, visible: shown.high },
          low: { material: low, visible: shown.low },
        }),
      );
      this.#meshes.push(mesh);
    }
  }
}
