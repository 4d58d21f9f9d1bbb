import {
  BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  Sphere,
} from "three";
import { squares } from "./squares.js";

const STRIDE = 8;

/** Flat squares in one draw call, each described to its shader by a `place` and a `look` of four numbers. */
export class Quads extends Mesh {
  #written = { start: 0, count: 0 };
  #count = 0;
  /** How many times the buffer holds each quad's numbers: once for an instance, or else for each corner. */
  #repeats;
  #quads;
  #material;

  /**
   * @param {number} capacity to begin with. It doubles whenever more are put
   * @param {import("three").ShaderMaterialParameters} shader
   * @param {BufferGeometry} [shape] in place of the square, which is then instanced
   */
  constructor(capacity, shader, shape) {
    const material = new ShaderMaterial({ transparent: true, depthWrite: false, ...shader });
    super(shape ? new InstancedBufferGeometry() : new BufferGeometry(), material);
    if (shape) this.geometry.setIndex(shape.index).setAttribute("position", shape.attributes.position);
    this.geometry.boundingSphere = new Sphere();
    this.#material = material;
    this.#repeats = shape ? 1 : 4;
    this.#quads = this.#bufferFor(capacity);
    this.frustumCulled = this.matrixAutoUpdate = false;
    this.begin();
  }

  begin() {
    this.#count = 0;
    this.#material.visible = false;
  }

  /** The first four numbers are the quad's `place`, and the others its `look`. */
  put(x = 0, y = 0, z = 0, w = 0, lookX = 0, lookY = 0, lookZ = 0, lookW = 0) {
    if (this.#count * this.#repeats === this.#quads.count) this.#grow();
    const { geometry } = this;
    const quads = this.#quads;
    const { array } = quads;
    let at = STRIDE * this.#repeats * this.#count++;
    for (let left = this.#repeats; left > 0; left--) {
      array[at++] = x;
      array[at++] = y;
      array[at++] = z;
      array[at++] = w;
      array[at++] = lookX;
      array[at++] = lookY;
      array[at++] = lookZ;
      array[at++] = lookW;
    }
    if (geometry instanceof InstancedBufferGeometry) geometry.instanceCount = this.#count;
    else geometry.drawRange.count = 6 * this.#count;
    this.#written.count = at;
    quads.updateRanges[0] = this.#written;
    quads.needsUpdate = this.#material.visible = true;
  }

  #grow() {
    this.geometry.dispose();
    this.#quads = this.#bufferFor(2 * this.#count).set(this.#quads.array, 0);
  }

  /** @param {number} capacity */
  #bufferFor(capacity) {
    const { geometry } = this;
    const instanced = geometry instanceof InstancedBufferGeometry;
    const numbers = new Float32Array(capacity * this.#repeats * STRIDE);
    const quads = new (instanced ? InstancedInterleavedBuffer : InterleavedBuffer)(numbers, STRIDE);
    if (!instanced) squares(geometry, capacity, 2);
    geometry.setAttribute("place", new InterleavedBufferAttribute(quads, 4, 0));
    geometry.setAttribute("look", new InterleavedBufferAttribute(quads, 4, 4));
    return quads.setUsage(DynamicDrawUsage);
  }
}
