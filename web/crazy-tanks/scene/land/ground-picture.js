import { BufferGeometry, Mesh, OrthographicCamera, WebGLRenderTarget } from "three";
import { clamp } from "../../../kit/base/clamp.js";
import { FIELD } from "../../catalogue.js";

const { width, depth, columns, rows } = FIELD;
const SIZE = 1536;
/** Metres. The picture is repainted in squares of this side. */
export const TILE = 8;
const [ACROSS, DOWN] = [Math.ceil(width / TILE), Math.ceil(depth / TILE)];
/** What one frame repaints, however many craters are opening. */
export const TILES_A_FRAME = 36;
/** Metres. A sample colours the ground this far from it, since Low's triangles span several. */
const BLEED = { across: 4, down: 1 };

/**
 * The ground's paint and light as seen from above. Without a GPU, Low looks each pixel up in it, which is
 * three times as quick as working it out. Only what has changed is painted again.
 */
export class GroundPicture {
  #target = new WebGLRenderTarget(SIZE, SIZE, { depthBuffer: false });
  texture = this.#target.texture;
  /** 1 for each tile that is out of date, row by row. */
  #stale = new Uint8Array(ACROSS * DOWN);
  #painted = new Uint32Array(columns * rows);
  #blank = true;
  /** The tile after the last that was painted. */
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

  /** @param {import("three").Box3} [box] where it is out of date, if not everywhere. The next frames share the work */
  fade(box) {
    if (!box) this.#stale.fill(1);
    else
      this.#mark(box.min.x + width / 2, box.max.x + width / 2, box.min.z + depth / 2, box.max.z + depth / 2);
  }

  /**
   * @param {Uint8ClampedArray} survey the height map's
   * @param {number[]} starts where each row's triangles begin among the ground's
   */
  follow(survey, starts) {
    this.#starts = starts;
    const samples = new Uint32Array(survey.buffer);
    for (let at = 0; at < samples.length && !this.#blank; at++) {
      if (samples[at] === this.#painted[at]) continue;
      const [column, row] = [at % columns, Math.floor(at / columns)];
      this.#mark(column - BLEED.across, column + BLEED.across, row - BLEED.down, row + BLEED.down);
    }
    this.#painted.set(samples);
  }

  /**
   * @param {import("three").WebGLRenderer} renderer
   * @param {boolean} wholly for a still frame, after which no other may come
   */
  paint(renderer, wholly) {
    if (this.#blank) this.fade();
    const stale = this.#stale;
    let allowed = wholly || this.#blank ? Infinity : TILES_A_FRAME;
    this.#blank = false;
    while (allowed > 0 && stale.includes(1)) {
      // Tiles take turns, so that none waits for long while the ground goes on changing.
      const first = stale.indexOf(1, stale.includes(1, this.#next) ? this.#next : 0);
      let end = first + 1;
      while (end % ACROSS > 0 && stale[end] && end - first < allowed) end++;
      this.#paintRun(renderer, first, end - first);
      stale.fill(0, first, end);
      allowed -= end - first;
      this.#next = end;
    }
  }

  /**
   * @param {import("three").WebGLRenderer} renderer
   * @param {number} first a tile
   * @param {number} count of it and those to its east
   */
  #paintRun(renderer, first, count) {
    const [west, north] = [(first % ACROSS) * TILE, Math.floor(first / ACROSS) * TILE];
    const [left, right] = [west, west + count * TILE].map((edge) =>
      Math.round((Math.min(edge, width) * SIZE) / width),
    );
    const [start, end] = [north, north + TILE].map((edge) => this.#starts[Math.min(edge, depth)]);
    this.#target.scissor.set(left, 0, right - left, SIZE);
    this.#mesh.geometry.setDrawRange(start, end - start);
    renderer.setRenderTarget(this.#target);
    renderer.autoClear = false;
    renderer.render(this.#mesh, this.#camera);
    renderer.autoClear = true;
  }

  /** @type {(west: number, east: number, north: number, south: number) => void} in metres from the field's corner */
  #mark(west, east, north, south) {
    for (let row = tileAt(north, DOWN); row <= tileAt(south, DOWN); row++)
      this.#stale.fill(1, row * ACROSS + tileAt(west, ACROSS), row * ACROSS + tileAt(east, ACROSS) + 1);
  }
}

/** @type {(metres: number, tiles: number) => number} */
const tileAt = (metres, tiles) => clamp(Math.floor(metres / TILE), 0, tiles - 1);
