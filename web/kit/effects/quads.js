import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
} from "three";

const STRIDE = 8;

/** Flat squares in one draw call, each described to its shader by a `place` and a `look` of four numbers. */
export class Quads extends Mesh {
  #quads;
  #geometry;
  #material;

  /**
   * @param {number} capacity
   * @param {import("three").ShaderMaterialParameters} shader
   * @param {import("three").BufferGeometry} [shape] in place of the square
   */
  constructor(capacity, shader, { index, attributes } = new PlaneGeometry(2, 2)) {
    const geometry = new InstancedBufferGeometry()
      .setIndex(index)
      .setAttribute("position", attributes.position);
    const material = new ShaderMaterial({ transparent: true, depthWrite: false, ...shader });
    super(geometry, material);
    this.#material = material;
    this.#quads = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE);
    this.#quads.setUsage(DynamicDrawUsage);
    geometry.setAttribute("place", new InterleavedBufferAttribute(this.#quads, 4, 0));
    geometry.setAttribute("look", new InterleavedBufferAttribute(this.#quads, 4, 4));
    this.#geometry = geometry;
    this.frustumCulled = false;
    this.begin();
  }

  begin() {
    this.#geometry.instanceCount = 0;
    this.#material.visible = false;
  }

  /**
   * @param {[number, number, number, number]} place
   * @param {[number, number, number, number]} look
   */
  put(place, look) {
    const quads = this.#quads;
    if (this.#geometry.instanceCount === quads.count) return;
    const start = STRIDE * this.#geometry.instanceCount++;
    quads.set(place, start).set(look, start + 4);
    quads.updateRanges[0] = { start: 0, count: start + STRIDE };
    quads.needsUpdate = this.#material.visible = true;
  }
}
