import { Box3, Group, Vector3 } from "three";
import { Batch } from "../../../kit/models/batch.js";
import { tiered } from "../../../kit/stage/tiers.js";
import { viewOf } from "../../../kit/stage/view.js";
import { Stance } from "../figures/stance.js";
import { deskPaint, farPaint } from "./far-paint.js";
import { deskLights, TOWARDS_LAMP } from "./lights.js";
import { MAT_SIZE, Mat } from "./mat.js";

/**
 * @typedef {object} Lighting
 * @property {import("./mat.js").MatLight} mat
 * @property {import("three").Color} tint of the desk, and of every prop but the lamp
 * @property {import("three").Color} background
 */

const DESK_TOP = -0.15;
/** Half the width of what the mat hides of the desk, from any side. */
const HOLE = MAT_SIZE / 2 - 0.4;
const ON_THE_FRAME = 0.3;
const PLATE = MAT_SIZE / 2 - 1;
const QUARTER = Math.PI / 2;
const SHADOW_REACH = { high: new Vector3(5, 0, 4), low: new Vector3() };
const SHADOW_DEPTH = 130;
export const BULB = new Vector3(-27.4, 18.2, -27.1);

/**
 * Where each prop stands: x, z, its turn, and its size. Only low ones lie along the near edge,
 * where they would otherwise hide the hero.
 * @type {Record<string, number[][]>}
 */
// biome-ignore format: a table
const PROPS = {
  "mat-frame": [[0, 0, 0]],
  "corner-plate": [[-PLATE, -PLATE, 0], [-PLATE, PLATE, QUARTER], [PLATE, PLATE, 2 * QUARTER], [PLATE, -PLATE, -QUARTER]],
  lamp: [[-31, -31, 0.8]],
  train: [[-4, -32, 0.04], [34, 14, -QUARTER, 0.85]],
  spools: [[-20, -32.5, 0.4], [29, -32, 2.1, 1.15], [-33, 11, 1.1], [33, -2, 4, 0.85], [-33, 32, 3, 0.8]],
  boxes: [[16, -33.5, -0.15], [-34, -16, 1.4, 0.95], [35, -17, -1.4, 1.1], [36, 31, -0.5, 0.8]],
  "tool-roll": [[-34, -2, QUARTER, 0.9], [-13, 33, 0.05]],
  tray: [[12, 33, -0.08], [-33.5, 22, QUARTER, 0.85]],
};

const stance = new Stance();

/** The desk, the mat, the props and their light. */
export class Diorama extends Group {
  /** All but the lights. */
  scenery = new Group();
  mat = new Mat();
  /** Called when the mat or a prop's model has changed. */
  onChange = () => {};
  /** @type {unknown[]} */
  #models = [];
  #key;
  #desk;
  #props;
  #box = new Box3();
  /** @type {Lighting["tint"] | undefined} */
  #tint;
  /** @type {boolean | undefined} how the desk lies, unless it must be laid again */
  #parted;

  /** @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots */
  constructor(modelSlots) {
    super();
    this.#desk = new Batch(modelSlots, "prop:desk", { capacity: 4, shadows: false, lowPaint: deskPaint });
    // On Low the mat has no depth to hide the desk's edge with, so it is drawn over it. Groups are sorted first.
    tiered(this.#desk, { high: { renderOrder: 0 }, low: { renderOrder: -1 } });
    // A batch for each kind, so that a prop costs one draw call however often it stands there.
    this.#props = Object.entries(PROPS).map(([name, places]) => {
      const [slot, shadows] = [`prop:${name}`, !/frame|plate/.test(name)];
      const y = name === "corner-plate" ? ON_THE_FRAME : DESK_TOP;
      return {
        slot,
        matrices: places.map(([x, z, yaw, size]) =>
          stance.at(x, y, z).turned(yaw).sized(size).matrix.clone(),
        ),
        batch: new Batch(modelSlots, slot, {
          capacity: places.length,
          detail: "tiered",
          shadows,
          lowPaint: farPaint,
        }),
        /** A bit for each place that the batch holds. */
        standing: 0,
      };
    });

    const { key, rim, fill } = deskLights();
    this.#key = key;
    this.#key.castShadow = true;
    Object.assign(this.#key.shadow, { normalBias: 0.05, radius: 3, intensity: 0.85 }).mapSize.setScalar(2048);
    this.scenery.add(this.mat, this.#desk, ...this.#props.map(({ batch }) => batch));
    this.add(this.scenery, this.#key, this.#key.target, fill, rim);
    modelSlots.addEventListener("change", () => this.#redress());
    this.light();
  }

  /** @param {Lighting} [lighting] in place of the day's */
  light(lighting) {
    this.#tint = lighting?.tint;
    this.#parted = undefined;
    for (const prop of this.#props) prop.standing = NaN;
    this.mat.light(lighting?.mat).then(() => this.onChange());
  }

  /** @param {number} scale of the mat and all round it, for an arena of another size */
  resize(scale) {
    this.scenery.scale.setScalar(scale);
    this.scenery.updateMatrix();
  }

  /**
   * Only the props that the camera sees, or whose shadows it may. Filling a batch sends it to the GPU again,
   * so one is left alone until a prop comes or goes.
   * @param {import("three").Camera} camera
   * @param {"high" | "low"} tier
   */
  standProps(camera, tier) {
    const view = viewOf(camera);
    for (const prop of this.#props) {
      const { slot, matrices, batch } = prop;
      const box = batch.model?.box;
      let standing = 0;
      for (let place = 0; box && place < matrices.length; place++) {
        this.#box
          .copy(box)
          .applyMatrix4(matrices[place])
          .applyMatrix4(this.scenery.matrix)
          .expandByVector(SHADOW_REACH[tier]);
        if (view.intersectsBox(this.#box)) standing |= 1 << place;
      }
      if (standing === prop.standing) continue;
      prop.standing = standing;
      const pose = { tint: slot === "prop:lamp" ? undefined : this.#tint };
      batch.begin();
      for (const [place, matrix] of matrices.entries())
        if (standing & (1 << place)) batch.place(matrix, pose);
      batch.end();
    }
  }

  /** @param {boolean} parted as four desks around the mat, since a software renderer shades what the mat hides */
  layDesk(parted) {
    if (parted === this.#parted) return;
    this.#parted = parted;
    const { x, y, z } = this.#desk.model?.box.max ?? new Vector3();
    // However thick a set's desk is, its top lies just under the mat.
    const base = DESK_TOP - y;
    const lay = (x = 0, y = 0, z = 0) => stance.at(x, y, z).tinted(this.#tint).placeIn(this.#desk);
    this.#desk.begin();
    if (!parted) lay(0, base, 0);
    // They lie like a pinwheel's sails, so that none covers another.
    for (const side of parted ? [-1, 1] : []) {
      lay(side * (x - HOLE), base, side * (z + HOLE));
      lay(side * (x + HOLE), base, -side * (z - HOLE));
    }
    this.#desk.end();
  }

  /**
   * Spends the shadow map on what the camera sees.
   * @param {Vector3} centre
   * @param {number} reach
   */
  castShadowsAround(centre, reach) {
    const { target, position, shadow } = this.#key;
    target.position.copy(centre).round();
    position.copy(target.position).add(TOWARDS_LAMP);
    if (shadow.camera.top === reach && shadow.camera.far === SHADOW_DEPTH) return;
    Object.assign(shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: SHADOW_DEPTH,
    });
    shadow.camera.updateProjectionMatrix();
  }

  #redress() {
    const models = [this.#desk, ...this.#props.map(({ batch }) => batch)].map(({ model }) => model);
    if (models.every((model, index) => model === this.#models[index])) return;
    this.#models = models;
    this.#parted = undefined;
    this.onChange();
  }
}
