import bundle from "virtual:game/crazy-tanks";
import { Group, Matrix4, Vector3 } from "three";
import { islandBatch } from "../island-batch.js";
import { weather } from "../sky/daylight.js";

/** Each one's x, z, scale and turn. */
// biome-ignore format: a table
const ISLETS = [
  [-250, -190, 1.25, 0.3], [70, -275, 1.5, 2], [290, -130, 0.95, 4], [345, -175, 0.5, 1], [310, 170, 1.2, 5],
  [-60, 290, 0.9, 3], [-330, 110, 1.05, 1.4], [-170, -620, 2.6, 2.5], [720, -380, 3, 0.8], [-800, -90, 2.8, 4.4],
];

/** Where an island's landmark stands: x, z, scale and turn. One is in sight from every side. */
// biome-ignore format: a table
const LANDMARKS = [[-105, -122, 1, 0.6], [112, 122, 1, 2.4]];
const LANDMARK_SHOAL = 7;
/** Metres from the eye. */
const ROUGH_BEYOND = 260;
const ISLET_SIZE = bundle.models.slots.islet.size;

/** @type {(x: number, z: number, scale: number, turn: number, sea: number) => Matrix4} */
const standing = (x, z, scale, turn, sea) =>
  new Matrix4()
    .makeRotationY(turn)
    .scale(new Vector3().setScalar(scale))
    .setPosition(x, sea - 0.6 * scale, z);

/** The small islands and landmarks of the background, which no shell reaches and no tide covers. */
export class Backdrop extends Group {
  #islets;
  #landmarks;
  #sea;

  /**
   * @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../sea/sea.js").Sea} sea
   */
  constructor(modelSlots, sea) {
    super();
    const options = /** @type {const} */ ({ detail: "tiered", shadows: false, roughBeyond: ROUGH_BEYOND });
    this.#islets = islandBatch(modelSlots, "islet", { ...options, capacity: ISLETS.length });
    this.#landmarks = islandBatch(modelSlots, "", { ...options, capacity: LANDMARKS.length });
    this.#sea = sea;
    this.add(this.#islets, this.#landmarks);
  }

  /** @param {import("../looks.js").Look} look */
  dress({ landmark }) {
    this.#landmarks.slot = landmark ?? "";
    this.#sea.clearChart();
    for (const [x, z, scale] of ISLETS) this.#sea.shoal({ x, z }, ISLET_SIZE * scale * 0.46);
    if (landmark) for (const [x, z] of LANDMARKS) this.#sea.shoal({ x, z }, LANDMARK_SHOAL);
  }

  /** @param {import("../../../kit/models/lod-batch.js").Sight} sight */
  draw(sight) {
    const sea = weather.seaLevel.value;
    /** @type {(batch: ReturnType<typeof islandBatch>, places: number[][]) => void} */
    const show = (batch, places) => {
      batch.begin();
      for (const [x, z, scale, turn] of places) batch.place(standing(x, z, scale, turn, sea), {}, sight);
      batch.end();
    };
    show(this.#islets, ISLETS);
    show(this.#landmarks, LANDMARKS);
  }
}
