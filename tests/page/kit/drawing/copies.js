import { InstancedMesh, Matrix4, Vector3 } from "three";
import { Model } from "../../../../web/kit/models/model.js";

/** Slots that each hold a plain shape of their own from the start. */
class FilledSlots extends EventTarget {
  /** @type {Map<string, Model>} */
  #models = new Map();

  /** @param {string} slot */
  get(slot) {
    if (!slot) return undefined;
    if (!this.#models.has(slot)) {
      const model = Model.standIn({ anchor: "ground", size: 1 });
      for (const { geometry } of model.full) geometry.name = slot;
      this.#models.set(slot, model);
    }
    return this.#models.get(slot);
  }
}

/** @returns {import("../../../../web/kit/models/model-slots.js").ModelSlots} */
export const filledSlots = () => /** @type {any} */ (new FilledSlots());

/**
 * What would be drawn.
 * @param {import("three").Object3D} root
 */
export function copiesIn(root) {
  /** @type {{slot: string, x: number, y: number, z: number, size: number, red: number}[]} */
  const copies = [];
  root.traverseVisible((mesh) => {
    if (!(mesh instanceof InstancedMesh)) return;
    const { data, offset } = /** @type {any} */ (mesh.instanceMatrix);
    for (let copy = 0; copy < mesh.count; copy++) {
      const matrix = new Matrix4().fromArray(data.array, copy * data.stride + offset);
      const { x, y, z } = new Vector3().setFromMatrixPosition(matrix);
      const red = mesh.instanceColor?.getX(copy) ?? 1;
      copies.push({ slot: mesh.geometry.name, x, y, z, size: matrix.getMaxScaleOnAxis(), red });
    }
  });
  return copies;
}
