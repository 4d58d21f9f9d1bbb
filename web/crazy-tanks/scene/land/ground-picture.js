import { BufferGeometry, Mesh, OrthographicCamera, WebGLRenderTarget } from "three";
import { FIELD } from "../../catalogue.js";

const { width, depth, columns, rows } = FIELD;
const SIZE = 1536;
/** Metres. The picture is repainted in strips of this depth, which run from west to east. */
export const STRIP = 8;
const STRIPS = Math.ceil(depth / STRIP);
/** Strips that one frame repaints where the ground has changed. */
const MOST_AT_ONCE = 6;

/**
 * The ground's paint and light as seen from above. Without a GPU, Low looks each pixel up in it, which is
 * three times as quick as working it out. Only what has changed is painted again.
 */
export class GroundPicture {
  #target = new WebGLRenderTarget(SIZE, SIZE, { depthBuffer: false });
  texture = this.#target.texture;
  /** The columns of each strip that have changed, and whether the rest of it is out of date too. */
  #strips = Array.from({ length: STRIPS }, (_, index) => ({ index, from: Infinity, to: 0, faded: false }));
  #painted = new Uint32Array(columns * rows);
  #blank = true;
  /** The strip after the last that was painted. */
  #next = 0;
  #camera = new OrthographicCamera();
  /** @type {number[]} */
  #starts = [];
  #mesh;

  /**
   * @param {BufferGeometry} ground
   * @param {import("three").Material} material which lays it flat
   */
  constructor({ attributes, index }, material) {
    this.#target.scissorTest = true;
    const geometry = Object.assign(new BufferGeometry(), { attributes, index });
    this.#mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false });
  }

  /** All of it is painted before it is next shown. */
  discard() {
    this.#blank = true;
  }

  /** For a change that may show anywhere, but can wait: a strip is painted in each frame. */
  fade() {
    for (const strip of this.#strips) strip.faded = true;
  }

  /**
   * @param {Uint8ClampedArray} survey the height map's
   * @param {number[]} starts where each row's triangles begin among the ground's
   */
  follow(survey, starts) {
    this.#starts = starts;
    const samples = new Uint32Array(survey.buffer);
    for (let at = 0; at < samples.length; at++) {
      if (samples[at] === this.#painted[at]) continue;
      const row = Math.floor(at / columns);
      // A sample colours the ground on both sides of it.
      for (const near of [row - 1, row + 1]) {
        const strip = this.#strips[Math.floor(near / STRIP)];
        if (!strip) continue;
        strip.from = Math.min(strip.from, (at % columns) - 4);
        strip.to = Math.max(strip.to, (at % columns) + 4);
      }
    }
    this.#painted.set(samples);
  }

  /**
   * @param {import("three").WebGLRenderer} renderer
   * @param {boolean} wholly for a still frame, after which no other may come
   */
  paint(renderer, wholly) {
    if (this.#blank) this.fade();
    const all = wholly || this.#blank;
    this.#blank = false;
    const changed = this.#strips.filter(({ from, to }) => from < to);
    const faded = this.#strips.filter((strip) => strip.faded);
    for (const strip of all ? faded : faded.slice(0, changed.length ? 0 : 1))
      Object.assign(strip, { from: 0, to: width, faded: false });
    const due = this.#strips.filter(({ from, to }) => from < to);
    if (due.length === 0) return;
    // They take turns, so that none waits for long while the ground goes on changing.
    const first = (all ? due[0] : (due.find(({ index }) => index >= this.#next) ?? due[0])).index;
    const taken = due.filter(({ index }) => index >= first && (all || index < first + MOST_AT_ONCE));
    this.#next = taken[taken.length - 1].index + 1;
    const left = Math.floor((Math.max(Math.min(...taken.map(({ from }) => from)), 0) * SIZE) / width);
    const right = Math.ceil((Math.min(Math.max(...taken.map(({ to }) => to)), width) * SIZE) / width);
    const [start, end] = [first, this.#next].map((edge) => this.#starts[Math.min(edge * STRIP, depth)]);
    for (const strip of taken) Object.assign(strip, { from: Infinity, to: 0 });

    this.#target.scissor.set(left, 0, right - left, SIZE);
    this.#mesh.geometry.setDrawRange(start, end - start);
    renderer.setRenderTarget(this.#target);
    renderer.autoClear = false;
    renderer.render(this.#mesh, this.#camera);
    renderer.autoClear = true;
  }
}
