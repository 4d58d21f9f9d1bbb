import { Group } from "three";

/**
 * A batch for each slot, made when it is first asked for. So no layer needs a list of the figures that it may meet.
 * @template {import("three").Object3D & {begin(): unknown, end(): unknown}} Batch
 */
export class BatchPool extends Group {
  /** @type {Map<string, Batch>} */
  #bySlot = new Map();
  /** @type {Batch[]} */
  #batches = [];
  #make;

  /** @param {(slot: string) => Batch} make */
  constructor(make) {
    super();
    this.#make = make;
    this.matrixAutoUpdate = false;
  }

  /** @param {string} slot */
  of(slot) {
    const known = this.#bySlot.get(slot);
    if (known) return known;
    const batch = this.#make(slot);
    this.#bySlot.set(slot, batch);
    this.#batches.push(batch);
    this.add(batch);
    return batch;
  }

  begin() {
    for (const batch of this.#batches) batch.begin();
  }

  /** A frame passes it by if it has nothing to draw. */
  end() {
    this.visible = false;
    for (const batch of this.#batches) {
      batch.end();
      this.visible ||= batch.visible;
    }
  }
}
