import { DataTexture, Group, LinearFilter, MathUtils, RedFormat, RingGeometry, Vector4 } from "three";
import { FIELD } from "../../catalogue.js";
import { landscape } from "../sky/daylight.js";
import { WORLD_RADIUS } from "../sky/sky.js";
import { OpenWater } from "./open-water.js";
import { CHART, fragmentShader, MOST_WAVES, vertexShader } from "./sea-shader.js";

const { columns, rows } = FIELD;
const ISLET_SHELF = 26;
const WAVE_SECONDS = 2.8;

/** One surface, whose shallows and foam come from a chart of the depths under it. */
export class Sea extends Group {
  #depths = new Uint8ClampedArray(CHART.width * CHART.depth);
  #chart = new DataTexture(this.#depths, CHART.width, CHART.depth, RedFormat);
  #openWater = new OpenWater();
  /** @type {{x: number, z: number, reach: number, age: number}[]} */
  #waves = [];
  #rings = {
    waves: { value: Array.from({ length: MOST_WAVES }, () => new Vector4()) },
    waveCount: { value: 0 },
  };

  /** @param {import("./mirror.js").Mirror} mirror */
  constructor(mirror) {
    super();
    this.#chart.magFilter = this.#chart.minFilter = LinearFilter;
    const disc = new RingGeometry(0, WORLD_RADIUS, 24, 12).rotateX(-Math.PI / 2);
    const uniforms = { chart: { value: this.#chart }, mirror: { value: mirror.texture }, ...this.#rings };
    this.surface = landscape(
      { high: disc, low: this.#openWater },
      { vertexShader, fragmentShader, uniforms, transparent: true },
    );
    // After all that is solid, and before sparks and streaks.
    this.surface.renderOrder = 2;
    this.add(this.surface);
  }

  /**
   * Sends a ring wave out.
   * @param {{x: number, z: number}} centre
   * @param {number} reach
   */
  ripple({ x, z }, reach) {
    this.#waves = [...this.#waves, { x, z, reach, age: 0 }].slice(-MOST_WAVES);
  }

  /** @param {number} seconds */
  update(seconds) {
    for (const wave of this.#waves) wave.age += seconds / WAVE_SECONDS;
    this.#waves = this.#waves.filter(({ age }) => age < 1);
    this.#rings.waveCount.value = this.#waves.length;
    for (const [index, { x, z, reach, age }] of this.#waves.entries())
      this.#rings.waves.value[index].set(x, z, reach * age ** 0.6, 1 - age);
  }

  /** @param {import("../land/height-map.js").HeightMap} heightMap */
  sound({ heights, sea }) {
    const corner = ((CHART.depth - rows) / 2) * CHART.width + (CHART.width - columns) / 2;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        this.#depths[corner + row * CHART.width + column] = charted(heights[row * columns + column] - sea);
      }
    }
    this.#chart.needsUpdate = true;
    this.#openWater.flood(heights, sea);
  }

  clearChart() {
    this.#depths.fill(0);
  }

  /**
   * Charts the shallows around an islet.
   * @param {{x: number, z: number}} centre
   * @param {number} radius
   */
  shoal({ x, z }, radius) {
    const reach = Math.ceil(radius + ISLET_SHELF);
    if (Math.abs(x) + reach > CHART.width / 2 - 2 || Math.abs(z) + reach > CHART.depth / 2 - 2) return;
    const middle =
      Math.round(z + (CHART.depth - 1) / 2) * CHART.width + Math.round(x + (CHART.width - 1) / 2);
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const out = Math.max(0, Math.sqrt(across * across + down * down) - radius) / ISLET_SHELF;
        const at = middle + down * CHART.width + across;
        this.#depths[at] = Math.max(this.#depths[at], charted(CHART.lowest * out * (0.4 + 0.6 * out) - 0.5));
      }
    }
  }
}

const charted = (/** @type {number} */ height) =>
  255 * MathUtils.inverseLerp(CHART.lowest, CHART.highest, height);
