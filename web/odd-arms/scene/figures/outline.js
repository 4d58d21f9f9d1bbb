import { BufferGeometry, Color, DoubleSide, Group, Mesh, ShaderMaterial } from "three";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { middleOf } from "../../../kit/models/middle.js";

/** @typedef {{colour: string, width: number, behind: number}} Edge the hero's shape, swollen and set behind it */

/** @type {Edge[]} */
const CREAM_IN_DARK = [
  { colour: "#fff8ec", width: 0.075, behind: 1.08 },
  { colour: "#07040f", width: 0.18, behind: 1.14 },
];

const paintOf = (/** @type {Edge} */ { colour, width, behind }) =>
  new ShaderMaterial({
    side: DoubleSide,
    uniforms: { colour: { value: new Color(colour) }, width: { value: width }, behind: { value: behind } },
    vertexShader: /* glsl */ `
        uniform float width, behind;
        void main() {
          vec3 seen = (modelViewMatrix * vec4(position + normal * width, 1.0)).xyz;
          gl_Position = projectionMatrix * vec4(seen * behind, 1.0);
        }`,
    fragmentShader: /* glsl */ `
        uniform vec3 colour;
        void main() {
          gl_FragColor = vec4(colour, 1.0);
          #include <colorspace_fragment>
        }`,
  });

/**
 * A part in few triangles, welded so that it swells without cracks.
 * @param {import("../../../kit/models/bake.js").Part} part
 */
function hullOf(part) {
  const { index, attributes, drawRange } = middleOf(part).geometry;
  const corners = [...(index?.array.slice(0, drawRange.count) ?? [])];
  const hull = mergeVertices(
    new BufferGeometry().setAttribute("position", attributes.position).setIndex(corners),
    0.01,
  );
  hull.computeVertexNormals();
  return hull;
}

/** The hero's edge, like a sticker's, which nothing else in a fight has. */
export class Outline extends Group {
  /** @type {import("../../../kit/models/model.js").Model | undefined} */
  #model;
  /** @type {Mesh[]} */
  #meshes = [];
  matrixAutoUpdate = false;
  #paints;

  constructor(edges = CREAM_IN_DARK) {
    super();
    this.#paints = edges.map(paintOf);
  }

  /** @param {import("../layers/hero.js").Hero} hero */
  trace({ model, pose }) {
    this.matrix.copy(pose);
    this.matrixWorldNeedsUpdate = true;
    if (model === this.#model) return;
    this.#model = model;
    for (const mesh of this.#meshes) mesh.removeFromParent().geometry.dispose();
    // An imported model may move far from the pose that its shape is kept in.
    const parts = model && (model.own?.drawn ?? true) ? model.full : [];
    this.#meshes = parts
      .map(hullOf)
      .flatMap((geometry) =>
        this.#paints.map((paint) => Object.assign(new Mesh(geometry, paint), { frustumCulled: false })),
      );
    for (const mesh of this.#meshes) this.add(mesh);
  }
}
