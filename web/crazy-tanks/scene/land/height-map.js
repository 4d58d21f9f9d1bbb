import { MathUtils } from "three";
import { FIELD, SAND } from "../../catalogue.js";
import { SUN } from "../sky/daylight.js";

const { width, depth, columns, rows } = FIELD;
const COLLAPSE_SECONDS = 0.45;
const RISE_SECONDS = 0.25;
/** How far a sunbeam falls from one sample to its diagonal neighbour. */
const BEAM_DROP = SUN.y / SUN.z;
const BROAD = 5;

/** The height field as it is shown, which crumbles towards the rules' one, and what paints it. */
export class HeightMap {
  heights = new Float32Array(columns * rows);
  /** For each sample: sunlight, steepness, how deep it was dug or how high built (from 128), and soot. */
  survey = new Uint8ClampedArray(columns * rows * 4);
  /** The sea's level. */
  sea = 0;
  /** The height of the island's top, before any digging. */
  peak = 0;
  #goal = this.heights.slice();
  #untouched = this.heights.slice();
  #beams = this.heights.slice();
  #secondsLeft = 0;

  /**
   * Shows a whole field at once.
   * @param {Float32Array} heights
   * @param {Float32Array} [untouched] as it was before the first shell
   */
  reset(heights, untouched = heights) {
    this.#untouched.set(untouched);
    this.peak = untouched.reduce((most, height) => Math.max(most, height));
    this.restore({ heights, survey: new Uint8ClampedArray(this.survey.length) });
  }

  /** @param {Float32Array} heights which it shows for now, and leaves for the field that it was given */
  riseFrom(heights) {
    this.heights.set(heights);
    this.#secondsLeft = RISE_SECONDS;
  }

  save() {
    return { heights: this.#goal.slice(), survey: this.survey.slice() };
  }

  /** @param {{heights: Float32Array, survey: Uint8ClampedArray}} saved */
  restore({ heights, survey }) {
    this.#goal.set(heights);
    this.heights.set(heights);
    this.survey.set(survey);
    this.#secondsLeft = Number.MIN_VALUE;
  }

  /**
   * @param {{column: number, row: number, columns: number, rows: number}} patch
   * @param {Float32Array} heights
   */
  take(patch, heights) {
    for (let row = 0; row < patch.rows; row++) {
      const line = heights.subarray(row * patch.columns, (row + 1) * patch.columns);
      this.#goal.set(line, (patch.row + row) * columns + patch.column);
    }
    this.#secondsLeft = COLLAPSE_SECONDS;
  }

  /**
   * Blackens the ground in rays around a blast on land, and leaves clean earth where it dug.
   * @param {import("../../protocol.js").ScorchState} blast
   */
  scorch({ ammo, position: [x, , z], reach: harm, radius: dug }) {
    if (ammo === SAND) return;
    const reach = ammo === "incendiary" ? harm * 1.2 : dug * 1.3 + 3;
    const [u, v] = [x + width / 2, z + depth / 2];
    for (let row = Math.max(0, Math.ceil(v - reach)); row < Math.min(rows, v + reach); row++) {
      for (let column = Math.max(0, Math.ceil(u - reach)); column < Math.min(columns, u + reach); column++) {
        const out = Math.hypot(column - u, row - v);
        const turn = Math.atan2(row - v, column - u);
        const ray = reach * (0.88 + 0.07 * Math.sin(turn * 9 + x) + 0.05 * Math.sin(turn * 14 + z));
        const at = (row * columns + column) * 4 + 3;
        const soot = Math.max(this.survey[at], 255 * (1 - MathUtils.smoothstep(out, dug * 0.85, ray)));
        this.survey[at] = soot * MathUtils.smoothstep(out, dug * 0.55, dug * 0.92);
      }
    }
    this.#secondsLeft ||= Number.MIN_VALUE;
  }

  /**
   * The ground or the sea, whichever is higher.
   * @param {{x: number, z: number}} place
   */
  surface({ x, z }) {
    const [u, v] = [x + width / 2, z + depth / 2];
    if (!(u >= 0 && u < width && v >= 0 && v < depth)) return this.sea;
    const at = Math.floor(v) * columns + Math.floor(u);
    const along = (/** @type {number} */ from) =>
      MathUtils.lerp(this.heights[from], this.heights[from + 1], u % 1);
    return Math.max(this.sea, MathUtils.lerp(along(at), along(at + columns), v % 1));
  }

  /**
   * The place itself if it is dry, or else a little past the first shore on the way to another.
   * @param {import("three").Vector3} from
   * @param {import("three").Vector3} to
   * @param {number} inland metres
   */
  landfall(from, to, inland) {
    const [probe, far] = [from.clone(), from.distanceTo(to) + 1];
    let gone = 0;
    while (gone < far && this.surface(probe.lerpVectors(from, to, gone / far)) <= this.sea) gone += 2;
    probe.lerpVectors(from, to, Math.min(1, (gone + Math.min(gone, inland)) / far));
    return probe.setY(this.surface(probe));
  }

  /**
   * Whether a hill stands between a point and an eye.
   * @param {import("three").Vector3} point
   * @param {import("three").Vector3} eye
   */
  hides(point, eye) {
    const step = eye.clone().sub(point).setLength(3);
    const probe = point.clone();
    for (let left = Math.min(50, point.distanceTo(eye) / 3); left > 0; left--) {
      if (probe.add(step).y < this.surface(probe) - 0.5) return true;
    }
    return false;
  }

  /**
   * @param {number} seconds
   * @returns {boolean} whether anything changed
   */
  update(seconds) {
    if (this.#secondsLeft === 0) return false;
    const share = Math.min(1, seconds / this.#secondsLeft);
    this.#secondsLeft = Math.max(0, this.#secondsLeft - seconds);
    const [heights, goal] = [this.heights, this.#goal];
    for (let at = 0; at < heights.length; at++) heights[at] += (goal[at] - heights[at]) * share;
    this.#light();
    return true;
  }

  #light() {
    const { heights, survey } = this;
    const beams = this.#beams.fill(-Infinity);
    for (let row = rows - BROAD - 1; row >= BROAD; row--) {
      for (let at = row * columns + BROAD; at < (row + 1) * columns - BROAD; at++) {
        const height = heights[at];
        const x = (heights[at - 1] - heights[at + 1]) / 2;
        const z = (heights[at - columns] - heights[at + columns]) / 2;
        const up = 1 / Math.sqrt(1 + x * x + z * z);
        const beam = beams[at + columns - 1] - BEAM_DROP;
        beams[at] = Math.max(height, beam);
        const sun =
          Math.max(0, (x * SUN.x + SUN.y + z * SUN.z) * up) *
          MathUtils.clamp(1 + (height - beam) / 2.5, 0, 1);
        const around =
          heights[at - BROAD] +
          heights[at + BROAD] +
          heights[at - BROAD * columns] +
          heights[at + BROAD * columns];
        const openness = MathUtils.clamp((height - around / 4) * 0.07, -0.14, 0.08);
        survey[at * 4] = 255 * (0.14 + 0.8 * sun + openness);
        survey[at * 4 + 1] = 255 * 2 * (1 - up);
        const dug = this.#untouched[at] - height;
        survey[at * 4 + 2] = 128 + 127 * Math.sign(dug) * Math.sqrt(Math.abs(dug) / 6);
      }
    }
  }
}
