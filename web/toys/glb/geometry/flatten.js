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
import { Refusal } from "../../refusal.js";
import { within } from "../read/inspect.js";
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
  const things = [];
  scene.traverse((thing) => {
    const drawn = thing instanceof Mesh || thing instanceof Line || thing instanceof Points;
    if (drawn && thing.geometry.attributes.position?.count > 0) things.push(thing);
  });
  // Far from the origin, 32-bit floats would be too coarse for a model's details.
  scene.position.sub(things[0].localToWorld(new Vector3()));
  scene.updateMatrixWorld();

  /** @type {Piece[]} */
  const pieces = [];
  let vertices = 0;
  for (const thing of things) {
    const { index = -1 } = [thing.material].flat()[0].userData;
    const { colour, look } = /** @type {Paint} */ (paints.get(index));
    const flatShading = thing instanceof Mesh && !thing.geometry.attributes.normal;
    for (const { matrix, tint } of copiesOf(thing)) {
      // Draco data can hold more than its file declared.
      vertices += thing.geometry.attributes.position.count;
      within("triangles", Math.floor(vertices / 3));
      const geometry = shapeOf(thing, matrix);
      const shade = [...tint, 1].map((value, channel) => value * colour[channel]);
      dress(geometry, thing, shade, look);
      rigging?.tie(geometry, thing);
      pieces.push({
        geometry,
        material: index,
        look: { ...look, flatShading },
        wire: !(thing instanceof Mesh),
      });
    }
  }
  return pieces;
}

/** @param {Drawn} thing */
function copiesOf(thing) {
  return Array.from({ length: thing instanceof InstancedMesh ? thing.count : 1 }, (_, index) => {
    const [matrix, tint] = [new Matrix4(), new Color()];
    if (thing instanceof InstancedMesh) thing.getMatrixAt(index, matrix);
    if (thing instanceof InstancedMesh && thing.instanceColor) thing.getColorAt(index, tint);
    return { matrix: matrix.premultiply(thing.matrixWorld), tint };
  });
}

/**
 * @param {Drawn} thing
 * @param {Matrix4} matrix
 */
function shapeOf(thing, matrix) {
  const { attributes, index, morphAttributes } = thing.geometry;
  const { count } = attributes.position;
  const geometry = new BufferGeometry();
  for (const name of /** @type {const} */ (["position", "normal"])) {
    const values = floats(attributes[name], count, [0, 0, 0]);
    for (const [target, weight] of (thing.morphTargetInfluences ?? []).entries()) {
      const shift = weight ? floats(morphAttributes[name]?.[target], count, [0, 0, 0]).array : [];
      for (let i = 0; i < shift.length; i++) values.array[i] += weight * shift[i];
    }
    geometry.setAttribute(name, values);
  }

  let mirrored = matrix.determinant() < 0;
  if (thing instanceof SkinnedMesh) {
    const { bones, boneInverses } = thing.skeleton;
    const skin = bones.map((bone, joint) => bone.matrixWorld.clone().multiply(boneInverses[joint]));
    const { skinIndex, skinWeight } = attributes;
    const palette = new Float32Array(skin.flatMap(({ elements }) => elements));
    deform(geometry, floats(skinIndex, count).array, floats(skinWeight, count).array, palette);
    mirrored = skin[0].determinant() < 0;
  } else geometry.applyMatrix4(matrix);

  const corners = Uint32Array.from({ length: index?.count ?? count }, (_, i) => index?.getX(i) ?? i);
  if (corners.some((corner) => corner >= count)) throw new Refusal("damaged");
  if (!(thing instanceof Mesh)) return geometry.setIndex(new BufferAttribute(segmentsOf(thing, corners), 1));
  const triangles = corners.subarray(0, corners.length - (corners.length % 3));
  geometry.setIndex(new BufferAttribute(mirrored ? triangles.reverse() : triangles, 1));
  if (!attributes.normal) geometry.computeVertexNormals();
  return geometry;
}

/**
 * Gives a shape its colours, and the texture coordinates that its look uses.
 * @param {BufferGeometry} geometry
 * @param {Drawn} thing
 * @param {number[]} shade
 * @param {Paint["look"]} look
 */
function dress(geometry, { geometry: { attributes } }, shade, { maps }) {
  const { count } = attributes.position;
  const colours = floats(attributes.color, count, [1, 1, 1, 1]);
  for (let i = 0; i < colours.array.length; i++) colours.array[i] *= shade[i % 4];
  geometry.setAttribute("color", colours);
  for (const name of new Set(Object.values(maps).map(({ channel }) => `uv${channel || ""}`))) {
    geometry.setAttribute(name, floats(attributes[name], count, [0, 0]));
  }
}
