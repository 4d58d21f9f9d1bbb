// A drawn toy as an ordinary skinned mesh with keyframes, which a GLB can hold.
import {
  AnimationClip,
  Bone,
  BufferAttribute,
  BufferGeometry,
  Matrix4,
  MeshStandardMaterial,
  Quaternion,
  QuaternionKeyframeTrack,
  Scene,
  Skeleton,
  SkinnedMesh,
  SRGBColorSpace,
  Texture,
  Vector3,
  VectorKeyframeTrack,
} from "three";

/** @import { Clip, Figure, Rig } from "../figure.js" */

/**
 * It stands on the origin, and has the clips `idle`, `run` and `cheer`.
 * @param {Figure} figure as `withLimbs` gives it
 * @param {string} name
 */
export function skinnedScene(figure, name) {
  const { surfaces, images, bounds, facing, rig, skeleton } = /** @type {Required<Figure>} */ (figure);
  const [{ attributes, full, look }] = surfaces;
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(full, 1));
  const sources = { position: "position", normal: "normal", uv: "uv", skinWeight: "weights" };
  for (const [key, source] of Object.entries(sources))
    geometry.setAttribute(
      key,
      new BufferAttribute(attributes[source].array.slice(), attributes[source].itemSize),
    );
  geometry.setAttribute("skinIndex", new BufferAttribute(Uint8Array.from(attributes.joints.array), 4));
  const lift = new Matrix4().makeTranslation(0, -bounds[0][1], 0);
  geometry.applyMatrix4(lift);

  const rests = skeleton.bones.map(({ place }) => new Matrix4().setPosition(new Vector3(...place)));
  /** @type {(placed: Matrix4[]) => Matrix4[]} */
  const fromParents = (placed) =>
    skeleton.bones.map(({ parent }, joint) =>
      (placed[parent]?.clone().invert() ?? lift.clone()).multiply(placed[joint]),
    );
  const bones = fromParents(rests).map((rest, joint) => {
    const bone = Object.assign(new Bone(), { name: skeleton.bones[joint].name });
    bone.applyMatrix4(rest);
    return bone;
  });
  for (const [joint, { parent }] of skeleton.bones.entries()) bones[parent]?.add(bones[joint]);

  const map = Object.assign(new Texture(images.get(0)), { flipY: false, colorSpace: SRGBColorSpace });
  const mesh = new SkinnedMesh(geometry, new MeshStandardMaterial({ map, roughness: look.roughness }));
  // The marks let it face the camera when it is imported again. No track may mistake it for a bone.
  Object.assign(mesh, { name: `${name} (toy)`, userData: { drawn: true, facing } });
  const scene = new Scene().add(mesh, bones[0]);
  scene.updateMatrixWorld();
  mesh.bind(new Skeleton(bones));

  const clips = { idle: rig.idle, run: rig.run, cheer: /** @type {Clip} */ (rig.actions?.cheer) };
  const animations = Object.entries(clips).map(([title, clip]) => {
    const frames = framesOf(rig, clip).map((moves) =>
      fromParents(moves.map((move, at) => move.multiply(rests[at]))),
    );
    const times = frames.map((_, frame) => (frame * clip.seconds) / (clip.rows - 1));
    const tracks = bones.flatMap((bone, joint) =>
      tracksOf(
        bone.name,
        times,
        frames.map((frame) => frame[joint]),
      ),
    );
    return new AnimationClip(title, clip.seconds, tracks);
  });
  return { scene, animations };
}

/** @type {(rig: Rig, clip: Clip) => Matrix4[][]} */
const framesOf = ({ joints, palette }, { firstRow, rows }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: joints }, (_, joint) =>
      new Matrix4().fromArray(palette, 16 * ((firstRow + row) * joints + joint)),
    ),
  );

/**
 * @param {string} bone
 * @param {number[]} times
 * @param {Matrix4[]} matrices
 */
function tracksOf(bone, times, matrices) {
  const poses = matrices.map((matrix) => {
    const [place, turn, scale] = [new Vector3(), new Quaternion(), new Vector3()];
    matrix.decompose(place, turn, scale);
    return { place, turn: turn.normalize(), scale };
  });
  const values = (/** @type {"place" | "turn" | "scale"} */ part) => poses.flatMap((pose) => [...pose[part]]);
  return [
    new VectorKeyframeTrack(`${bone}.position`, times, values("place")),
    new QuaternionKeyframeTrack(`${bone}.quaternion`, times, values("turn")),
    new VectorKeyframeTrack(`${bone}.scale`, times, values("scale")),
  ];
}
