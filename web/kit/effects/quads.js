import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
} from "three";

/** Flat squares in one draw call, each described to its shader by a `place` and a `look` of four numbers. */
export class Quads extends Mesh {
  #places;
  #looks;
  #geometry;

  /**
   * @param {number} capacity
   * @param {import("three").ShaderMaterialParameters} shader
   * @param {import("three").BufferGeometry} [shape] in place of the square
   */
  constructor(capacity, shader, { index, attributes } = new PlaneGeometry(2, 2)) {
    const geometry = new InstancedBufferGeometry()
      .setIndex(index)
      .setAttribute("position", attributes.position);
    super(geometry, new ShaderMaterial({ transparent: true, depthWrite: false, ...shader }));
    const perQuad = (/** @type {string} */ name) => {
      const attribute = new InstancedBufferAttribute(new Float32Array(capacity * 4), 4).setUsage(
        DynamicDrawUsage,
      );
      geometry.setAttribute(name, attribute);
      return attribute;
    };
    this.#places = perQuad("place");
    this.#looks = perQuad("look");
    this.#geometry = geometry;
    this.frustumCulled = false;
    this.begin();
  }

  begin() {
    this.#geometry.instanceCount = 0;
    this.#places.needsUpdate = this.#looks.needsUpdate = true;
  }

  /**
   * @param {[number, number, number, number]} place
   * @param {[number, number, number, number]} look
   */
  put(place, look) {
    if (this.#geometry.instanceCount === this.#places.count) return;
    const index = this.#geometry.instanceCount++;
    this.#places.setXYZW(index, ...place);
    this.#looks.setXYZW(index, ...look);
  }
}
