import { Box3, BufferAttribute, BufferGeometry, Matrix4, Quaternion, Vector3 } from "three";
import { fit } from "../../kit/models/fit.js";
import { standing } from "../glb/geometry/vertices.js";
import { ClipPlayer } from "./clip-player.js";
import { FigureMaterials } from "./materials.js";

/** @import { Figure } from "../figure.js" */

/**
 * What a slot is for.
 * @typedef {{shape: SlotShape, use: "hero" | "enemy" | "boss" | "orbit" | "returning" | "shooter"}} Role
 */

/** Keeps a sheet that lies flat clear of the floor. A share of its longest side. */
const LEAST_THICKNESS = 0.02;
/** A wider hero would overhang the turntable and hide its weapons. */
const FOOTPRINT = 1.3;
/** A thrown thing that is this much taller than it is thick would barely be seen from above. */
const UPRIGHT = 1.5;
/** What lies within this share of a toy's height from the floor is its base. */
const BASE = 0.04;
/** A drawn one has no limbs to move. */
const WEAPONS = ["orbit", "returning", "shooter"];
const QUARTER = Math.PI / 2;

/** A player's figure, as a model for a slot. It owns all that the figure takes on the GPU. */
export class ToyModel {
  figure;
  #role;
  #paints;
  #clips;
  #materials;
  #points;

  /**
   * @param {Figure} figure
   * @param {Role} role
   */
  constructor(figure, role) {
    this.figure = figure;
    const rig = figure.drawn && WEAPONS.includes(role.use) ? undefined : figure.rig;
    this.#role = role;
    this.#points = figure.surfaces.map(({ attributes }) => standing(attributes, rig));
    this.#paints = new FigureMaterials(figure.images);
    this.#clips = rig && new ClipPlayer(rig);
    this.#materials = figure.surfaces
      .map(({ look }) => this.#paints.materialsFor(look))
      .map((materials) => this.#clips?.drive(materials) ?? materials);
  }

  /**
   * Replaces any model that it made before.
   * @param {number[]} rotation a quaternion of whole quarter turns
   * @returns {import("../../kit/models/model.js").Model}
   */
  placed(rotation) {
    const { surfaces, bounds, drawn = false, facing = 0 } = this.figure;
    const turn = new Matrix4().makeRotationFromQuaternion(new Quaternion().fromArray(rotation));
    const boxOf = () => new Box3().setFromArray(bounds.flat()).applyMatrix4(turn);
    turn.premultiply(this.#laying(boxOf().getSize(new Vector3())));
    const box = boxOf();
    box.min.y = Math.min(box.min.y, box.max.y - LEAST_THICKNESS * Math.max(...box.getSize(new Vector3())));
    const fitting = fit(box, this.#role.shape, FOOTPRINT);
    const placing = fitting.clone().multiply(turn);
    box.applyMatrix4(fitting);
    this.#clips?.follow(placing);

    const shapes = surfaces.map(({ attributes }) => {
      const shape = new BufferGeometry();
      for (const [name, { array, itemSize }] of Object.entries(attributes)) {
        shape.setAttribute(name, new BufferAttribute(array.slice(), itemSize));
      }
      return shape.applyMatrix4(placing);
    });
    const parts = (/** @type {"full" | "crowd"} */ detail) =>
      shapes.map((shape, index) => ({
        geometry: shape.clone().setIndex(new BufferAttribute(surfaces[index][detail], 1)),
        materials: this.#materials[index],
      }));
    return {
      box,
      full: parts("full"),
      crowd: parts("crowd"),
      own: { drawn, facing, clips: this.#clips, ...this.#measure(placing, box) },
      ...this.#crowdClip(placing),
    };
  }

  /** @param {{borrowed?: boolean}} [figure] a borrowed one's images are left open */
  dispose({ borrowed } = {}) {
    for (const image of borrowed ? [] : this.figure.images.values()) image.close();
    this.#paints.dispose();
    this.#clips?.dispose();
  }

  /**
   * Enemies run, and weapons idle.
   * @param {Matrix4} placing
   * @returns {Pick<import("../../kit/models/model.js").Model, "loop" | "sweep">}
   */
  #crowdClip(placing) {
    const { rig, surfaces } = this.figure;
    if (!rig || !this.#clips) return { loop: undefined, sweep: undefined };
    const walks = !WEAPONS.includes(this.#role.use);
    const { firstRow, rows, seconds } = walks ? rig.run : rig.idle;
    /** @param {number} share of the clip */
    const posed = (share) =>
      surfaces.map(
        ({ attributes }) =>
          standing(attributes, rig, firstRow + Math.round(share * (rows - 1))).applyMatrix4(placing).array,
      );
    return {
      loop: { seconds, gait: Number(walks) },
      sweep: (poses) => Array.from({ length: poses }, (_, pose) => posed(pose / poses)).flat(),
    };
  }

  /**
   * The camera looks down, so thrown things lie flat, and so do drawn orbiters.
   * @param {Vector3} span
   */
  #laying({ x, y, z }) {
    const [{ use }, { drawn }] = [this.#role, this.figure];
    const faceUp = new Matrix4().makeRotationX(-QUARTER);
    if (drawn && (use === "orbit" || use === "returning")) return faceUp;
    if (use !== "returning" || y < UPRIGHT * Math.min(x, z)) return new Matrix4();
    return z <= x ? faceUp : new Matrix4().makeRotationZ(QUARTER);
  }

  /**
   * @param {Matrix4} placing
   * @param {Box3} box
   */
  #measure(placing, box) {
    const [base, point, middle] = [new Box3(), new Vector3(), box.getCenter(new Vector3())];
    let radius = 0;
    for (const points of this.#points) {
      for (let index = 0; index < points.count; index++) {
        point.fromBufferAttribute(points, index).applyMatrix4(placing);
        radius = Math.max(radius, point.distanceTo(middle));
        if (point.y - box.min.y <= BASE * (box.max.y - box.min.y)) base.expandByPoint(point);
      }
    }
    return { radius, base: base.isEmpty() ? box : base };
  }
}
