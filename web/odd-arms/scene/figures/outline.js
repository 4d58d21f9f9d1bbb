import { BufferGeometry, Color, Group, Mesh, ShaderMaterial, Vector3 } from "three";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { thinned } from "../../../kit/models/middle.js";

/** @typedef {{colour: string, width: number, behind: number}} Edge the hero's shape, swollen and set behind it */

/** @type {Edge[]} */
const CREAM_IN_DARK = [
  { colour: "#fff8ec", width: 0.075, behind: 1.08 },
  { colour: "#07040f", width: 0.18, behind: 1.14 },
];

/** @type {(edge: Edge, playing: Vector3) => ShaderMaterial} */
const paintOf = ({ colour, width, behind }, playing) =>
  new ShaderMaterial({
    uniforms: {
      colour: { value: new Color(colour) },
      width: { value: width },
      behind: { value: behind },
      pose: { value: playing },
    },
    vertexShader: /* glsl */ `
        uniform float width, behind;
        uniform vec3 pose;
        #include <skinning_pars_vertex>
        void main() {
          vec3 transformed = position + normal * width;
          #include <skinning_vertex>
          vec3 seen = (modelViewMatrix * vec4(transformed, 1.0)).xyz;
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
 * @param {number} triangles
 */
function hullOf(part, triangles) {
  const { index, attributes } = thinned(part, (3 * triangles) / (part.geometry.index?.count ?? 1)).geometry;
  const shape = new BufferGeometry().setIndex(index);
  for (const name of ["position", "joints", "weights"])
    if (attributes[name]) shape.setAttribute(name, attributes[name]);
  const hull = mergeVertices(shape, 0.01);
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
  #playing = new Vector3();
  /** @type {ShaderMaterial[]} */
  #paints = [];
  #edges;
  #triangles;

  constructor(edges = CREAM_IN_DARK, triangles = 640) {
    super();
    this.#edges = edges;
    this.#triangles = triangles;
  }

  /** @param {import("../layers/hero.js").Hero} hero */
  trace({ model, pose, playing }) {
    this.#playing.copy(playing);
    this.matrix.copy(pose);
    this.matrixWorldNeedsUpdate = true;
    if (model === this.#model) return;
    this.#model = model;
    for (const mesh of this.#meshes) mesh.removeFromParent().geometry.dispose();
    for (const paint of this.#paints) paint.dispose();
    this.#paints = this.#edges.map((edge) => paintOf(edge, this.#playing));
    for (const paint of this.#paints) model?.own?.clips?.bend(paint);
    // An imported model's shape may be too loose to swell.
    const parts = model && (model.own?.drawn ?? true) ? model.full : [];
    this.#meshes = parts
      .map((part) => hullOf(part, this.#triangles))
      .flatMap((geometry) =>
        this.#paints.map((paint) => Object.assign(new Mesh(geometry, paint), { frustumCulled: false })),
      );
    for (const mesh of this.#meshes) this.add(mesh);
  }
}
