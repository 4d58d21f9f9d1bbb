import { Matrix4, Vector3 } from "three";
import { Batch } from "../../../kit/models/batch.js";

/** @import { Model } from "../../../kit/models/model.js" */

/** A head is felt for in columns of this width, nine of them round the middle. */
const COLUMN = 0.25;
const SUNK = 0.1;
const JAUNTY = new Matrix4().makeRotationZ(-0.16).scale(new Vector3().setScalar(0.9));

/** The hat that the player has chosen in the sticker book, on whatever figure is the hero. */
export class Hat extends Batch {
  /** @type {WeakMap<Model, Matrix4>} */
  static #seats = new WeakMap();
  #matrix = new Matrix4();
  #pose = { time: 0 };

  /**
   * @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../../../kit/models/batch.js").BatchOptions} [options]
   */
  constructor(modelSlots, options) {
    super(modelSlots, "", { shadows: false, ...options });
  }

  /**
   * Places it, if its wearer shows. A player's own toy has no parts while it is being rebuilt.
   * @param {Model | undefined} wearer
   * @param {Matrix4} pose
   * @param {number} seconds
   */
  sitOn(wearer, pose, seconds) {
    if (!this.model || !wearer?.full.length) return;
    const seat = Hat.#seats.get(wearer) ?? seatOn(wearer);
    Hat.#seats.set(wearer, seat);
    this.#pose.time += seconds;
    this.place(this.#matrix.multiplyMatrices(pose, seat), this.#pose);
  }
}

/**
 * The middling height of the top of a figure, so that an aerial or an ear does not carry the hat.
 * @param {Model} model
 */
function seatOn({ full, box }) {
  const tops = new Map();
  for (const { geometry } of full) {
    const points = geometry.attributes.position;
    for (let point = 0; point < points.count; point++) {
      const [across, along] = [points.getX(point), points.getZ(point)].map((at) => Math.round(at / COLUMN));
      if (Math.abs(across) > 1 || Math.abs(along) > 1) continue;
      const column = 3 * across + along;
      tops.set(column, Math.max(tops.get(column) ?? 0, points.getY(point)));
    }
  }
  const height = [...tops.values()].sort((a, b) => a - b)[tops.size >> 1] ?? box.max.y;
  return JAUNTY.clone().setPosition(0.05, height - SUNK, 0);
}
