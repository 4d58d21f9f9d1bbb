import {
  Box2,
  DataTexture,
  Group,
  LinearFilter,
  MathUtils,
  RepeatWrapping,
  RingGeometry,
  Vector2,
} from "three";
import { FIELD } from "../../catalogue.js";
import { landscape, landscapeMaterial } from "../sky/daylight.js";
import { WORLD_RADIUS } from "../sky/sky.js";
import * as lowSea from "./low-sea-shader.js";
import { OpenWater } from "./open-water.js";
import { CHART, fragmentShader, vertexShader } from "./sea-shader.js";
import { Waves } from "./waves.js";

const { width, depth, columns, rows } = FIELD;
const ISLET_SHELF = 26;
const CORNER = new Vector2(CHART.width - width, CHART.depth - depth).divideScalar(2).round();
/** The part of the chart that a blast can change. */
const FIELD_IN_CHART = new Box2(CORNER, new Vector2(columns, rows).add(CORNER));

/** One surface, whose shallows and foam come from a chart of the depths under it. */
export class Sea extends Group {
  #depths = new Uint8ClampedArray(4 * CHART.width * CHART.depth);
  #chart = new DataTexture(this.#depths, CHART.width, CHART.depth);
  /** The same numbers, which never reach the GPU whole. */
  #source = new DataTexture(this.#depths, CHART.width, CHART.depth);
  /** The chart with nothing but its grain. */
  #blank = new Uint32Array(CHART.width * CHART.depth);
  #openWater = new OpenWater();
  #waves = new Waves();

  /**
   * @param {import("./mirror.js").Mirror} mirror
   * @param {DataTexture} grain
   */
  constructor(mirror, grain) {
    super();
    this.#roughen(grain);
    this.#chart.wrapS = this.#chart.wrapT = RepeatWrapping;
    this.#chart.magFilter = this.#chart.minFilter = LinearFilter;
    const disc = new RingGeometry(0, WORLD_RADIUS, 24, 12).rotateX(-Math.PI / 2);
    const uniforms = { chart: { value: this.#chart }, mirror: { value: mirror.texture } };
    const cheap = (/** @type {boolean} */ SHALLOWS) =>
      landscapeMaterial("low", { ...lowSea, uniforms, defines: { SHALLOWS } });
    this.surface = landscape(
      { high: disc, low: this.#openWater },
      { vertexShader, fragmentShader, uniforms, transparent: true },
      [cheap(true), cheap(false)],
    );
    // After all that is solid, and before sparks and streaks.
    this.surface.renderOrder = 2;
    this.#waves.renderOrder = 2.5;
    this.add(this.surface, this.#waves);
  }

  /**
   * Sends a ring wave out.
   * @param {{x: number, z: number}} centre
   * @param {number} reach
   */
  ripple(centre, reach) {
    this.#waves.send(centre, reach);
  }

  /** @param {number} seconds */
  update(seconds) {
    this.#waves.draw(seconds);
  }

  /**
   * @param {import("../land/height-map.js").HeightMap} heightMap
   * @param {import("three").WebGLRenderer} renderer
   */
  sound({ heights, sea }, renderer) {
    const corner = texelAt(-width / 2, -depth / 2);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        this.#depths[4 * (corner + row * CHART.width + column)] = charted(
          heights[row * columns + column] - sea,
        );
      }
    }
    renderer.copyTextureToTexture(this.#source, this.#chart, FIELD_IN_CHART, CORNER);
    this.#openWater.flood(heights, sea, (x, z) => this.#depths[4 * texelAt(x, z)] > 0);
  }

  clearChart() {
    new Uint32Array(this.#depths.buffer).set(this.#blank);
    this.#chart.needsUpdate = true;
  }

  /**
   * Charts the shallows around an islet.
   * @param {{x: number, z: number}} centre
   * @param {number} radius
   */
  shoal({ x, z }, radius) {
    const reach = Math.ceil(radius + ISLET_SHELF);
    if (Math.abs(x) + reach > CHART.width / 2 - 2 || Math.abs(z) + reach > CHART.depth / 2 - 2) return;
    const middle = texelAt(x, z);
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const out = Math.max(0, Math.sqrt(across * across + down * down) - radius) / ISLET_SHELF;
        const at = 4 * (middle + down * CHART.width + across);
        this.#depths[at] = Math.max(this.#depths[at], charted(CHART.lowest * out * (0.4 + 0.6 * out) - 0.5));
      }
    }
  }

  /** @param {DataTexture} grain of which every other texel is taken, and all but its red */
  #roughen({ image: { data, width: side } }) {
    const texels = new Uint32Array(/** @type {Uint8ClampedArray} */ (data).buffer);
    const [blank, tile] = [this.#blank, side / 2];
    for (let row = 0; row < tile; row++)
      for (let column = 0; column < CHART.width; column++)
        blank[row * CHART.width + column] = texels[2 * (row * side + (column % tile))] & ~0xff;
    for (let row = tile; row < CHART.depth; row += tile)
      blank.copyWithin(row * CHART.width, 0, tile * CHART.width);
  }
}

/** @type {(x: number, z: number) => number} */
const texelAt = (x, z) => Math.round(z + CHART.depth / 2) * CHART.width + Math.round(x + CHART.width / 2);

const charted = (/** @type {number} */ height) =>
  255 * MathUtils.inverseLerp(CHART.lowest, CHART.highest, height);
