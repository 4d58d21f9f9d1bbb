// Records a rigged model's idle and run clips as matrices, which a batch's shader can play for any copy.
import { AnimationMixer, Box3, BufferAttribute, LoopOnce, Matrix4, SkinnedMesh, Vector3 } from "three";
import { clamp } from "../../../kit/base/clamp.js";
import { FileRefusal } from "../../refusal.js";
import { floats, standing } from "../geometry/vertices.js";
import { playedClips } from "./clips.js";

/** @import { AnimationClip, BufferGeometry, Object3D } from "three" */
/** @import { ClipNumbers, Rig, Surface } from "../../figure.js" */

const FRAMES_PER_SECOND = 30;
const MOST_FRAMES = 240;
/** Four texels each, in the narrowest texture that WebGL 2 promises. */
const MOST_JOINTS = 512;
/** A track that changes by less is rounding alone. */
const STILL = 1e-5;
const LEAST_BASE = 0.2;

export class Rigging {
  #scene;
  #clips;
  /** @type {Object3D[]} the scene, then each node that a clip moves */
  #joints;
  /** @type {Object3D | undefined} the joint that carries the whole body about, such as the hips */
  #body;
  #changing;

  /**
   * Undefined for a model that has nothing to play.
   * @param {Object3D} scene
   * @param {AnimationClip[]} clips
   * @param {ClipNumbers} chosen
   */
  static of(scene, clips, chosen) {
    const { idle, run } = playedClips(clips, chosen);
    const tracks = [idle, run].flatMap((clip) => clip?.tracks ?? []);
    const moved = new Set(tracks.map(({ name }) => name.split(".")[0]));
    const joints = [scene];
    scene.traverse((node) => moved.has(node.name) && joints.push(node));
    return idle && joints.length > 1 && joints.length <= MOST_JOINTS
      ? new Rigging(scene, { idle, run }, joints)
      : undefined;
  }

  /**
   * @param {Object3D} scene
   * @param {{idle: AnimationClip, run?: AnimationClip}} clips
   * @param {Object3D[]} joints
   */
  constructor(scene, clips, joints) {
    this.#scene = scene;
    this.#clips = clips;
    this.#joints = joints;
    const changing = [clips.idle, clips.run]
      .flatMap((clip) => clip?.tracks ?? [])
      .filter(({ values, times }) =>
        values.some((value, at) => Math.abs(value - values[at % (values.length / times.length)]) > STILL),
      )
      .map(({ name }) => name);
    this.#changing = new Set(changing.map((name) => name.split(".")[0]));
    const body = joints.find(({ name }) => changing.includes(`${name}.position`));
    const carried = joints.filter((joint) => body?.getObjectById(joint.id));
    if (carried.length >= this.#changing.size / 2) this.#body = body;
  }

  /**
   * Ties a shape's vertices to its skin's joints, or all of them to the node that carries it.
   * @param {BufferGeometry} geometry
   * @param {Object3D} thing
   */
  tie(geometry, thing) {
    const { count } = geometry.attributes.position;
    const skin = thing instanceof SkinnedMesh ? thing : undefined;
    const bones = floats(skin?.geometry.attributes.skinIndex, count).array;
    const weights = floats(skin?.geometry.attributes.skinWeight, count, [1, 0, 0, 0]);
    /** @type {number[]} */
    const shares = [];
    for (const [at, bone] of bones.entries()) shares[bone] = (shares[bone] ?? 0) + weights.array[at] / count;
    const carriers = skin?.skeleton.bones.map((bone, index) =>
      this.#carrierOf(this.#body && this.#strays(bone, this.#body, shares[index]) ? this.#body : bone),
    ) ?? [this.#carrierOf(thing)];
    geometry.setAttribute(
      "joints",
      new BufferAttribute(
        bones.map((bone) => carriers[bone] ?? 0),
        4,
      ),
    );
    geometry.setAttribute("weights", weights);
  }

  /**
   * Whether a bone would be left behind by the body, as Blender's `neutral_bone` is. One that the body hangs
   * from, and that holds much of the shape, is a base that is meant to stand still.
   * @param {Object3D} bone
   * @param {Object3D} body
   * @param {number} share of the shape's vertices
   */
  #strays(bone, body, share) {
    const base = share > LEAST_BASE && bone.getObjectById(body.id);
    return !base && !body.getObjectById(bone.id) && !this.#moves(bone);
  }

  /**
   * Without a run clip it idles along.
   * @returns {Rig}
   */
  record() {
    // A prop that rests at no size stays hidden.
    const undoRest = this.#joints.map(({ matrixWorld }) =>
      matrixWorld.determinant() ? matrixWorld.clone().invert() : new Matrix4().makeScale(0, 0, 0),
    );
    const travels = this.#joints.map((joint) => this.#moves(joint));
    /** @type {Matrix4[][]} */
    const rows = [];
    /** @type {Vector3 | undefined} */
    let home;
    const take = (/** @type {AnimationClip} */ clip) => {
      const frames = this.#play(clip);
      // The game moves the figure, so a clip's own travel is taken out.
      const [start, end] = [frames[0], frames[frames.length - 1]].map((frame) => this.#placeIn(frame));
      home ??= this.#body?.getWorldPosition(new Vector3()) ?? start;
      const firstRow = rows.length;
      for (const [index, frame] of frames.entries()) {
        const drift = start.clone().lerp(end, index / (frames.length - 1));
        const back = new Matrix4().makeTranslation(home.x - drift.x, 0, home.z - drift.z);
        const moved = frame.map((matrix, joint) => matrix.multiply(undoRest[joint]));
        // What has not travelled is not brought back.
        rows.push(moved.map((matrix, joint) => (travels[joint] ? matrix.premultiply(back) : matrix)));
      }
      return { firstRow, rows: frames.length, seconds: clip.duration || 1 };
    };
    const idle = take(this.#clips.idle);
    const run = this.#clips.run ? take(this.#clips.run) : idle;
    const palette = new Float32Array(rows.flat().flatMap(({ elements }) => elements));
    if (!palette.every(Number.isFinite)) throw new FileRefusal("damaged");
    return { joints: this.#joints.length, palette, idle, run };
  }

  /**
   * Every joint's matrix, frame by frame, both ends included.
   * @param {AnimationClip} clip
   */
  #play(clip) {
    const mixer = new AnimationMixer(this.#scene);
    const action = mixer.clipAction(clip).setLoop(LoopOnce, 1).play();
    action.clampWhenFinished = true;
    const steps = clamp(Math.round(clip.duration * FRAMES_PER_SECOND), 1, MOST_FRAMES);
    const frames = Array.from({ length: steps + 1 }, (_, step) => {
      mixer.update(step && clip.duration / steps);
      this.#scene.updateMatrixWorld();
      return this.#joints.map(({ matrixWorld }) => matrixWorld.clone());
    });
    mixer.stopAllAction();
    this.#scene.updateMatrixWorld();
    return frames;
  }

  /**
   * Whether a clip changes a node or one above it. Blender also writes tracks for those that stand still.
   * @param {Object3D | null} node
   * @returns {boolean}
   */
  #moves(node) {
    return node !== null && (this.#changing.has(node.name) || this.#moves(node.parent));
  }

  /**
   * Where the figure is in a frame.
   * @param {Matrix4[]} frame
   */
  #placeIn(frame) {
    const matrices = this.#body ? [frame[this.#joints.indexOf(this.#body)]] : frame.slice(1);
    const sum = new Vector3();
    for (const matrix of matrices) sum.add(new Vector3().setFromMatrixPosition(matrix));
    return sum.divideScalar(matrices.length);
  }

  /**
   * A node that no clip moves goes with its nearest ancestor that one does.
   * @param {Object3D | null} node
   * @returns {number}
   */
  #carrierOf(node) {
    if (!node) return 0;
    return this.#joints.includes(node) ? this.#joints.indexOf(node) : this.#carrierOf(node.parent);
  }
}

/**
 * The corners of the box round a figure as it first stands.
 * @param {Surface[]} surfaces
 * @param {Rig} [rig]
 * @returns {[number[], number[]]}
 */
export function boundsOf(surfaces, rig) {
  const box = new Box3();
  for (const { attributes } of surfaces)
    box.union(new Box3().setFromBufferAttribute(standing(attributes, rig)));
  if (!(box.getSize(new Vector3()).length() > 0)) throw new FileRefusal("nothing");
  return [box.min.toArray(), box.max.toArray()];
}
