// Brings a drawn figure to life: finds its limbs, and records its clips.
import { Matrix4, Vector3 } from "three";
import { animator } from "./animate.js";
import { findLimbs } from "./find.js";
import { CELLS, FlatMesh } from "./flat-mesh.js";
import { labelLimbs } from "./label.js";
import { MOTIONS } from "./motions.js";
import { skin } from "./skin.js";

/** @import { Bone, Clip, Figure, Skeleton } from "../figure.js" */
/** @import { LimbEdit } from "./kinds.js" */

const FRAMES = 24;

/**
 * @param {Figure} figure of one surface, as a drawing makes it
 * @param {LimbEdit[]} [edits] in the figure's own units
 * @returns {Figure & {skeleton: Skeleton}}
 */
export function withLimbs(figure, edits = []) {
  const [surface] = figure.surfaces;
  const [[left, bottom], [right, top]] = figure.bounds;
  const mesh = new FlatMesh(surface.attributes.position.array, surface.full);
  const { limbs, trunk } = findLimbs(
    mesh,
    edits.map(({ x, y, kind }) => ({ x: x * CELLS, y: y * CELLS, kind })),
  );
  const build = labelLimbs(mesh, limbs, trunk);
  const { chains, places, owner } = skin(mesh, limbs, trunk);

  /** @type {Bone[]} */
  const bones = [
    { name: "body", parent: -1, place: [(left + right) / 2, bottom, 0] },
    ...chains.flatMap(({ first, pivots }, limb) =>
      pivots.map(([x, y], bone) => ({
        name: `${build.kinds[limb]}${limb + 1}_${bone + 1}`,
        parent: bone && first + bone - 1,
        place: [x / CELLS, y / CELLS, 0],
      })),
    ),
  ];
  const joints = new Float32Array(4 * mesh.pointOf.length);
  const weights = new Float32Array(joints.length);
  for (const [vertex, point] of mesh.pointOf.entries()) {
    const passed = Math.floor(places[point]);
    const next = places[point] - passed;
    const first = chains[owner[point]]?.first ?? 0;
    joints[4 * vertex] = passed && first + passed - 1;
    joints[4 * vertex + 1] = next && first + passed;
    weights[4 * vertex] = 1 - next;
    weights[4 * vertex + 1] = next;
  }
  const ties = { joints: { array: joints, itemSize: 4 }, weights: { array: weights, itemSize: 4 } };
  const pose = animator(build, chains, {
    middle: (CELLS * (left + right)) / 2,
    height: CELLS * (top - bottom),
  });
  const lines = limbs.map(({ path, end, base }, limb) => ({
    kind: build.kinds[limb],
    path: path.slice(end, base + 1).map((point) => [mesh.x[point] / CELLS, mesh.y[point] / CELLS]),
  }));
  return {
    ...figure,
    surfaces: figure.surfaces.with(0, { ...surface, attributes: { ...surface.attributes, ...ties } }),
    rig: record(bones, pose),
    skeleton: { bones, limbs: lines },
    facing: build.facing,
  };
}

/**
 * @param {Bone[]} bones
 * @param {ReturnType<typeof animator>} pose
 * @returns {import("../figure.js").Rig}
 */
function record(bones, pose) {
  const motions = Object.entries(MOTIONS);
  const palette = new Float32Array(16 * bones.length * (FRAMES + 1) * motions.length);
  const moved = bones.map(() => new Matrix4());
  const [place, back] = [new Vector3(), new Matrix4()];
  let written = 0;
  /** @type {Record<string, Clip>} */
  const clips = {};
  for (const [index, [name, motion]] of motions.entries()) {
    clips[name] = { firstRow: index * (FRAMES + 1), rows: FRAMES + 1, seconds: motion.seconds };
    for (let frame = 0; frame <= FRAMES; frame++) {
      for (const [joint, { shift, turn, scale }] of pose(motion, (2 * Math.PI * frame) / FRAMES).entries()) {
        const { parent, place: rest } = bones[joint];
        back.makeTranslation(place.fromArray(rest).negate());
        moved[joint].compose(place.fromArray(rest).add(shift), turn, scale).multiply(back);
        if (parent >= 0) moved[joint].premultiply(moved[parent]);
        moved[joint].toArray(palette, 16 * written++);
      }
    }
  }
  const { idle, run, ...actions } = clips;
  return { joints: bones.length, palette, idle, run, actions };
}
