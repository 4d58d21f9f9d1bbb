import { Color, Matrix4, Quaternion, Vector3 } from "three";
import { LodBatch } from "../../../kit/models/lod-batch.js";
import { vector } from "../space.js";

/** @import { Shell } from "../../catalogue.js" */

/** @typedef {Shell & {place: Vector3}} Drawn */

const NOSE = new Vector3(1, 0, 0);
const TRAIL_GAP = 1.7;
/** Metres from the camera. */
const FULL_DETAIL = 60;
/** Only a tuning makes more. */
const MOST_DRAWN = 64;

/** @type {Record<string, {length: number, girth: number, tint: number[], trail: string[], heat?: number}>} */
const LOOKS = {
  "high-explosive": { length: 1.8, girth: 1.9, tint: [1, 1, 1], trail: ["#ffffff"] },
  cluster: { length: 1.7, girth: 2.7, tint: [1.1, 1.5, 0.5], trail: ["#fff1a8", "#ffd23f"] },
  bomblet: { length: 0.9, girth: 1.6, tint: [1.1, 1.5, 0.5], trail: ["#ffd23f", "#ff9d8a"] },
  seismic: { length: 2.7, girth: 1.9, tint: [0.8, 0.5, 3.5], trail: ["#c9a6ff", "#8f6cf0"] },
  ricochet: { length: 1.3, girth: 2.4, tint: [0.3, 1.5, 4], trail: ["#d6fbff", "#4cc9f5"] },
  cataclysm: {
    length: 3.3,
    girth: 4.6,
    tint: [1.1, 0.06, 0.3],
    trail: ["#fff0a0", "#ff9a3c", "#8d8288", "#d5d0d4"],
    heat: 0.3,
  },
  sand: { length: 2, girth: 3.4, tint: [1.5, 1.7, 1.9], trail: ["#fdefc6", "#e6d19e"] },
  incendiary: {
    length: 1.8,
    girth: 2.2,
    tint: [1.8, 0.6, 0.2],
    trail: ["#ffe680", "#ff8a26", "#c2391b"],
    heat: 1.5,
  },
};

/** The shells in the air, each kind with its own build, tint and trail. */
export class Shells extends LodBatch {
  /** @type {Drawn[]} */
  drawn = [];
  /** @type {Map<number, Vector3>} where each one's trail has reached */
  #trails = new Map();
  #puffs;
  #sight;

  /**
   * @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../effects/puffs.js").Puffs} puffs
   * @param {import("../camera/camera.js").Camera} camera
   */
  constructor(modelSlots, puffs, camera) {
    super(modelSlots, "shell", { capacity: MOST_DRAWN, detail: "crowd" });
    this.#sight = { eye: camera.position, close: FULL_DETAIL };
    this.#puffs = puffs;
  }

  /**
   * @param {Shell[]} before
   * @param {Shell[]} shells
   * @param {number} blend
   * @param {number} [scale] above 1 for a camera that is far off
   */
  draw(before, shells, blend, scale = 1) {
    this.drawn = [];
    if (shells.length === 0) this.#trails.clear();
    // A volley's shells draw streamers, so they need little smoke.
    const gap = TRAIL_GAP * (shells.some(({ seat }) => seat !== shells[0].seat) ? 4 : 1);
    this.begin();
    for (const shell of shells.slice(0, MOST_DRAWN)) {
      const { length, girth, tint, trail, heat } = LOOKS[shell.ammo];
      const was = before.find(({ id }) => id === shell.id) ?? shell;
      const place = vector(was.position).lerp(vector(shell.position), blend);
      const turn = new Quaternion().setFromUnitVectors(NOSE, vector(shell.velocity).normalize());
      this.place(
        new Matrix4().compose(place, turn, new Vector3(length, girth, girth).multiplyScalar(scale)),
        { tint: new Color().fromArray(tint) },
        this.#sight,
      );
      this.drawn.push({ ...shell, place });

      const end = this.#trails.get(shell.id) ?? place.clone();
      this.#trails.set(shell.id, end);
      const puff = {
        colours: trail,
        heat,
        size: 0.35 + girth * 0.16,
        life: shells.length > 1 ? 0.5 : 1.1,
        pace: 9,
      };
      while (end.distanceTo(place) > 1.3 * length + gap) {
        this.#puffs.emit([{ ...puff, out: [0, 0.5] }], end.add(place.clone().sub(end).setLength(gap)));
      }
    }
    this.end();
  }
}
