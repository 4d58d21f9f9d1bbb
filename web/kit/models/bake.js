// Flattens a glTF scene into the few plain geometries that a batch draws.
import { BufferAttribute, BufferGeometry, LinearMipmapNearestFilter, MathUtils, Mesh, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { forBatch, GLASS, GLOWING, MOTION_KINDS, TOY } from "./toy-material.js";

/** @import { Matrix4, MeshStandardMaterial, Object3D } from "three" */
/** @import { Materials } from "./toy-material.js" */

/**
 * @typedef {object} Part one draw call
 * @property {BufferGeometry} geometry
 * @property {Materials} materials
 * @property {number} [shadowFrom] the corners from this one on are drawn for the shadow, and only for it
 */

/** @param {Part[]} parts */
export const trianglesIn = (parts) =>
  parts.reduce((sum, { geometry }) => sum + (geometry.index?.count ?? 0) / 3, 0);

const STILL = { kind: "still", pivot: [0, 0, 0], axis: [0, 1, 0], amount: 0, rate: 0, phase: 0, gait: false };

/**
 * All plain paint becomes one part, all glass another, and each textured material one of its own.
 * @param {Object3D} scene
 * @param {Matrix4} fitting
 * @returns {Part[]}
 */
export function bake(scene, fitting) {
  /** @type {Map<Materials | MeshStandardMaterial, BufferGeometry[]>} */
  const groups = new Map();
  scene.updateMatrixWorld();
  scene.traverse((mesh) => {
    if (!(mesh instanceof Mesh)) return;
    /** @type {MeshStandardMaterial} */
    const material = mesh.material;
    const textured = Object.values(material).some((value) => value?.isTexture);
    const geometry = placed(mesh, fitting, textured ? ["uv", "uv1", "color"] : []);
    if (!textured) {
      paint(geometry, mesh);
      rig(geometry, mesh, fitting);
    }
    const key = textured ? material : material.transparent ? GLASS : TOY;
    groups.set(key, [...(groups.get(key) ?? []), geometry]);
  });
  return [...groups].map(([key, geometries]) => ({
    geometry: mergeGeometries(geometries),
    materials: "high" in key ? key : texturedMaterials(key),
  }));
}

/** @param {MeshStandardMaterial} material */
function texturedMaterials(material) {
  const materials = forBatch(material);
  // Low reads one level of detail, where High blends two.
  const map = material.map && Object.assign(material.map.clone(), { minFilter: LinearMipmapNearestFilter });
  if (materials.low !== material) Object.assign(materials.low, { map });
  return materials;
}

/**
 * A mesh's triangles where the fitted model has them, in floats, since quantised ones cannot be moved.
 * @param {Mesh} mesh
 * @param {Matrix4} fitting
 * @param {string[]} extras further attributes to keep
 */
function placed(mesh, fitting, extras) {
  const { attributes, index } = mesh.geometry;
  const geometry = new BufferGeometry();
  for (const name of ["position", "normal", ...extras].filter((known) => attributes[known])) {
    const source = attributes[name];
    geometry.setAttribute(name, new BufferAttribute(floats(source, source.itemSize), source.itemSize));
  }
  const matrix = fitting.clone().multiply(mesh.matrixWorld);
  const corners = index?.array.slice() ?? new Uint32Array(attributes.position.count).map((_, at) => at);
  geometry.setIndex(new BufferAttribute(matrix.determinant() < 0 ? corners.reverse() : corners, 1));
  geometry.applyMatrix4(matrix);
  if (!attributes.normal) geometry.computeVertexNormals();
  return geometry;
}

/**
 * @param {BufferGeometry["attributes"][string]} source
 * @param {number} size how many of each vertex's numbers to take
 */
function floats(source, size) {
  const { array, count, normalized } = source;
  const [stride, offset] = "data" in source ? [source.data.stride, source.offset] : [source.itemSize, 0];
  const unit = normalized ? MathUtils.denormalize(1, /** @type {Int8Array} */ (array)) : 1;
  const values = new Float32Array(count * size);
  for (let vertex = 0; vertex < count; vertex++) {
    for (let part = 0; part < size; part++) {
      values[vertex * size + part] = array[vertex * stride + offset + part] * unit;
    }
  }
  return values;
}

/**
 * @param {BufferGeometry} geometry
 * @param {Mesh<BufferGeometry, MeshStandardMaterial>} mesh
 */
function paint(geometry, { geometry: source, material }) {
  const { color, roughness = 1, metalness = 0 } = material;
  const colours = everywhere(geometry, "color", color.toArray()).array;
  const own = source.attributes.color && floats(source.attributes.color, 3);
  if (own) for (let i = 0; i < colours.length; i++) colours[i] *= own[i];
  everywhere(geometry, "finish", [roughness, material.name === "glow" ? GLOWING : metalness]);
}

/**
 * Writes a moving part's motion into its vertices.
 * @param {BufferGeometry} geometry
 * @param {Object3D} mesh
 * @param {Matrix4} fitting
 */
function rig(geometry, mesh, fitting) {
  let node = mesh;
  while (node.parent && !node.userData.motion?.kind) node = node.parent;
  const { kind, pivot, axis, amount, rate, phase, gait } = { ...STILL, ...node.userData.motion };
  const reach = kind === "bounce" ? amount * fitting.getMaxScaleOnAxis() : amount;
  everywhere(geometry, "pivot", [...new Vector3(...pivot).applyMatrix4(fitting), MOTION_KINDS.indexOf(kind)]);
  everywhere(geometry, "axis", [...new Vector3(...axis).transformDirection(fitting), reach]);
  everywhere(geometry, "beat", [rate, phase, Number(gait)]);
}

/**
 * Gives every vertex the same value.
 * @param {BufferGeometry} geometry
 * @param {string} name
 * @param {number[]} value
 */
function everywhere(geometry, name, value) {
  const array = new Float32Array(geometry.attributes.position.count * value.length);
  array.set(value.slice(0, array.length));
  for (let filled = value.length; filled < array.length; filled *= 2) array.copyWithin(filled, 0, filled);
  geometry.setAttribute(name, new BufferAttribute(array, value.length));
  return geometry.attributes[name];
}
