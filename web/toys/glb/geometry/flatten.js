// Copies every mesh, instance, point and line to where it rests, in plain floats.
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  InstancedMesh,
  Line,
  Matrix4,
  Mesh,
  Points,
  SkinnedMesh,
  Vector3,
} from "three";
import { FileRefusal } from "../../refusal.js";
import { checkLimit } from "../read/inspect.js";
import { deform, floats } from "./vertices.js";
import { segmentsOf } from "./wires.js";

/** @import { Object3D } from "three" */
/** @import { Paint } from "../read/paint.js" */
/** @import { Rigging } from "../animation/rigging.js" */

/** @typedef {Mesh | Line | Points} Drawn */
/** @typedef {{geometry: BufferGeometry, material: number, look: Paint["look"], wire: boolean}} Piece a wire's index holds pairs */

/**
 * @param {Object3D} scene
 * @param {Map<number, Paint>} paints
 * @param {Rigging} [rigging]
 */
export function flatten(scene, paints, rigging) {
  /** @type {Drawn[]} */
  const objects = [];
  scene.traverse((object) => {
    const drawn = object instanceof Mesh || object instanceof Line || object instanceof Points;
    if (drawn && object.geometry.attributes.position?.count > 0) objects.push(object);
  });
  // Far from the origin, 32-bit floats would be too coarse for a model's details.
  scene.position.sub(objects[0].localToWorld(new Vector3()));
  scene.updateMatrixWorld();

  /** @type {Piece[]} */
  const pieces = [];
  let vertices = 0;
  for (const object of objects) {
    const { index = -1 } = [object.material].flat()[0].userData;
    const { colour, look } = /** @type {Paint} */ (paints.get(index));
    const flatShading = object instanceof Mesh && !object.geometry.attributes.normal;
    for (const { matrix, tint } of copiesOf(object)) {
      // Draco data can hold more than its file declared.
      vertices += object.geometry.attributes.position.count;
      checkLimit("triangles", Math.floor(vertices / 3));
      const geometry = shapeOf(object, matrix);
      const shade = [...tint, 1].map((value, channel) => value * colour[channel]);
      addColoursAndUvs(geometry, object, shade, look);
      rigging?.tie(geometry, object);
      pieces.push({
        geometry,
        material: index,
        look: { ...look, flatShading },
        wire: !(object instanceof Mesh),
      });
    }
  }
  return pieces;
}

/** @param {Drawn} object */
function copiesOf(object) {
  return Array.from({ length: object instanceof InstancedMesh ? object.count : 1 }, (_, index) => {
    const [matrix, tint] = [new Matrix4(), new Color()];
    if (object instanceof InstancedMesh) object.getMatrixAt(index, matrix);
    if (object instanceof InstancedMesh && object.instanceColor) object.getColorAt(index, tint);
    return { matrix: matrix.premultiply(object.matrixWorld), tint };
  });
}

/**
 * @param {Drawn} object
 * @param {Matrix4} matrix
 */
function shapeOf(object, matrix) {
  const { attributes, index, morphAttributes } = object.geometry;
  const { count } = attributes.position;
  const geometry = new BufferGeometry();
  for (const name of /** @type {const} */ (["position", "normal"])) {
    const values = floats(attributes[name], count, [0, 0, 0]);
    for (const [target, weight] of (object.morphTargetInfluences ?? []).entries()) {
      const shift = weight ? floats(morphAttributes[name]?.[target], count, [0, 0, 0]).array : [];
      for (let i = 0; i < shift.length; i++) values.array[i] += weight * shift[i];
    }
    geometry.setAttribute(name, values);
  }

  let mirrored = matrix.determinant() < 0;
  if (object instanceof SkinnedMesh) {
    const { bones, boneInverses } = object.skeleton;
    const skin = bones.map((bone, joint) => bone.matrixWorld.clone().multiply(boneInverses[joint]));
    const { skinIndex, skinWeight } = attributes;
    const palette = new Float32Array(skin.flatMap(({ elements }) => elements));
    deform(geometry, floats(skinIndex, count).array, floats(skinWeight, count).array, palette);
    mirrored = skin[0].determinant() < 0;
  } else geometry.applyMatrix4(matrix);

  const corners = Uint32Array.from({ length: index?.count ?? count }, (_, i) => index?.getX(i) ?? i);
  if (corners.some((corner) => corner >= count)) throw new FileRefusal("damaged");
  if (!(object instanceof Mesh))
    return geometry.setIndex(new BufferAttribute(segmentsOf(object, corners), 1));
  const triangles = corners.subarray(0, corners.length - (corners.length % 3));
  geometry.setIndex(new BufferAttribute(mirrored ? triangles.reverse() : triangles, 1));
  if (!attributes.normal) geometry.computeVertexNormals();
  return geometry;
}

/**
 * Gives a shape its colours, and the texture coordinates that its look uses.
 * @param {BufferGeometry} geometry
 * @param {Drawn} object
 * @param {number[]} shade
 * @param {Paint["look"]} look
 */
function addColoursAndUvs(geometry, { geometry: { attributes } }, shade, { maps }) {
  const { count } = attributes.position;
  const colours = floats(attributes.color, count, [1, 1, 1, 1]);
  for (let i = 0; i < colours.array.length; i++) colours.array[i] *= shade[i % 4];
  geometry.setAttribute("color", colours);
  for (const name of new Set(Object.values(maps).map(({ channel }) => `uv${channel || ""}`))) {
    geometry.setAttribute(name, floats(attributes[name], count, [0, 0]));
  }
}
