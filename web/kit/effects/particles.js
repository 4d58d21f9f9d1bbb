import {
  BufferGeometry,
  Color,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  Vector3,
} from "three";
import { mayFlash } from "../settings/settings.js";
import { withToOutput } from "../stage/gamma.js";
import { fragmentShader, SHAPES, vertexShader } from "./particle-shader.js";
import { squares } from "./squares.js";

/**
 * One layer of an effect. Each particle varies its speed, size and life around these.
 * @typedef {object} Burst
 * @property {typeof SHAPES[number]} shape
 * @property {string[]} colours one is picked for each particle
 * @property {[number, number]} size first and last width
 * @property {number} life seconds
 * @property {number} [count]
 * @property {number} [speed] outwards, in any direction above the horizon
 * @property {number} [lift] further speed upwards
 * @property {number} [spread] the radius in which particles start
 * @property {number} [gravity]
 * @property {number} [drag]
 * @property {number} [glow] 0 covers what is behind it, 1 adds light; above 1 is brighter still
 * @property {number} [opacity]
 * @property {number} [delay] seconds
 * @property {boolean} [flash] left out for players who ask for reduced motion
 */

const ATTRIBUTES = ["birth", "flight", "paint", "body", "look"];
const [BIRTH, FLIGHT, PAINT, BODY, LOOK] = ATTRIBUTES.keys();
const STRIDE = 4 * ATTRIBUTES.length;
const CORNERS = 4;
const INDICES = 6;

/** The shader divides by it. */
const LEAST_DRAG = 0.01;

/** @type {Map<string, Color>} parsed once */
const palette = new Map();
const particle = new Float32Array(STRIDE);
const way = new Vector3();
const about = (/** @type {number} */ value) => value * (0.65 + 0.7 * Math.random());

/** @param {string} css */
function colourOf(css) {
  const colour = palette.get(css) ?? new Color(css);
  palette.set(css, colour);
  return colour;
}

/** @type {(attribute: number, x: number, y: number, z: number, w: number) => void} */
function describe(attribute, x, y, z, w) {
  particle[4 * attribute] = x;
  particle[4 * attribute + 1] = y;
  particle[4 * attribute + 2] = z;
  particle[4 * attribute + 3] = w;
}

/** A fixed pool of particles in one draw call. When it is full, the oldest give way. */
export class Particles extends Mesh {
  /** Nothing falls below this height. */
  floor = -1e6;
  #now = { value: 0 };
  #buffer;
  #next = 0;
  /** When each particle of the pool dies. */
  #deaths;
  /** The corners of every particle in turn, of which only those that are alive are drawn. */
  #corners;

  /** @param {number} capacity */
  constructor(capacity) {
    super();
    const geometry = squares(new BufferGeometry(), capacity, 1);
    this.#buffer = new InterleavedBuffer(new Float32Array(capacity * CORNERS * STRIDE), STRIDE);
    this.#buffer.setUsage(DynamicDrawUsage);
    for (const [place, name] of ATTRIBUTES.entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, 4 * place));
    }
    this.geometry = geometry;
    this.#deaths = new Float64Array(capacity);
    this.#corners = this.#drawn.setUsage(DynamicDrawUsage).array.slice();
    this.material = new ShaderMaterial({
      uniforms: { now: this.#now },
      vertexShader,
      fragmentShader,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.material.onBeforeCompile = withToOutput;
    this.frustumCulled = false;
    this.renderOrder = 10;
  }

  /** @param {number} seconds */
  update(seconds) {
    this.#now.value += seconds;
  }

  /** Without a GPU even a dead particle costs, so only the living are drawn, from the oldest on. */
  onBeforeRender() {
    const drawn = this.#drawn;
    const deaths = this.#deaths;
    const now = this.#now.value;
    let count = 0;
    for (let turn = 0; turn < deaths.length; turn++) {
      const slot = (this.#next + turn) % deaths.length;
      if (deaths[slot] <= now) continue;
      for (let corner = 0; corner < INDICES; corner++)
        drawn.array[count++] = this.#corners[slot * INDICES + corner];
    }
    this.geometry.drawRange.count = count;
    if (count === 0) return;
    drawn.updateRanges[0] = { start: 0, count };
    drawn.needsUpdate = true;
  }

  get #drawn() {
    return /** @type {import("three").BufferAttribute} */ (this.geometry.index);
  }

  reset() {
    this.#now.value = this.#next = 0;
    this.#deaths.fill(0);
  }

  /**
   * @param {Burst[]} layers
   * @param {{x: number, y: number, z: number}} at
   * @param {number} [scale] of sizes and speeds
   */
  emit(layers, at, scale = 1) {
    for (const burst of layers) {
      if (burst.flash && !mayFlash()) continue;
      for (let i = 0; i < (burst.count ?? 1); i++) this.#add(burst, at, scale);
    }
    this.#buffer.needsUpdate = true;
  }

  /**
   * @param {Burst} burst
   * @param {{x: number, y: number, z: number}} at
   * @param {number} scale
   */
  #add(burst, { x, y, z }, scale) {
    const { shape, colours, size, life, count = 1, speed = 0, lift = 0, spread = 0 } = burst;
    const { gravity = 0, drag = 0, glow = 0, opacity = 1, delay = 0 } = burst;
    way.randomDirection().y = Math.abs(way.y);
    const { r, g, b } = colourOf(colours[Math.floor(Math.random() * colours.length)]);
    const bright = Math.max(1, glow);
    const out = spread * scale * Math.random();
    const pace = about(speed) * scale;
    // A lone particle, such as a ring that shows a blast's reach, is exact.
    const bulk = count > 1 ? about(scale) : scale;
    const span = count > 1 ? about(life) : life;
    const spin = shape === "chip" || shape === "star" ? (Math.random() - 0.5) * 14 : 0;
    describe(BIRTH, x + way.x * out, y + way.y * out, z + way.z * out, this.#now.value + delay);
    describe(FLIGHT, way.x * pace, way.y * pace + about(lift) * scale, way.z * pace, span);
    describe(PAINT, r * bright, g * bright, b * bright, opacity);
    describe(BODY, size[0] * bulk, size[1] * bulk, gravity, Math.max(LEAST_DRAG, drag));
    describe(LOOK, SHAPES.indexOf(shape), Math.min(1, glow), spin, this.floor);
    this.#deaths[this.#next] = this.#now.value + delay + span;
    this.#write();
  }

  #write() {
    const buffer = this.#buffer;
    const start = this.#next * CORNERS * STRIDE;
    for (let corner = 0; corner < CORNERS; corner++) buffer.array.set(particle, start + corner * STRIDE);
    const last = buffer.updateRanges.at(-1);
    if (last && last.start + last.count === start) last.count += CORNERS * STRIDE;
    else buffer.addUpdateRange(start, CORNERS * STRIDE);
    this.#next = (this.#next + 1) % (buffer.count / CORNERS);
  }
}
