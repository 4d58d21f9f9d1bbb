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
  #written = { start: 0, count: 0 };
  #quads;
  #geometry;
  #material;

  /**
   * @param {number} capacity to begin with. It doubles whenever more are put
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
    this.#geometry = geometry;
    this.#quads = this.#bufferFor(capacity);
    this.frustumCulled = false;
    this.begin();
  }

  begin() {
    this.#geometry.instanceCount = 0;
    this.#material.visible = false;
  }

  /** The first four numbers are the quad's `place`, and the others its `look`. */
  put(x = 0, y = 0, z = 0, w = 0, lookX = 0, lookY = 0, lookZ = 0, lookW = 0) {
    if (this.#geometry.instanceCount === this.#quads.count) this.#grow();
    const quads = this.#quads;
    const { array } = quads;
    let at = STRIDE * this.#geometry.instanceCount++;
    array[at++] = x;
    array[at++] = y;
    array[at++] = z;
    array[at++] = w;
    array[at++] = lookX;
    array[at++] = lookY;
    array[at++] = lookZ;
    array[at++] = lookW;
    this.#written.count = at;
    quads.updateRanges[0] = this.#written;
    quads.needsUpdate = this.#material.visible = true;
  }

  #grow() {
    const { array, count } = this.#quads;
    this.#geometry.dispose();
    this.#quads = this.#bufferFor(2 * count).set(array, 0);
  }

  /** @param {number} capacity */
  #bufferFor(capacity) {
    const quads = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE);
    this.#geometry.setAttribute("place", new InterleavedBufferAttribute(quads, 4, 0));
    this.#geometry.setAttribute("look", new InterleavedBufferAttribute(quads, 4, 4));
    return quads.setUsage(DynamicDrawUsage);
  }
}
