// Decides which of a file's clips a model stands and moves with.
import {
  AnimationClip,
  Box3,
  Quaternion,
  QuaternionKeyframeTrack,
  Vector3,
  VectorKeyframeTrack,
} from "three";
import { clamp } from "../../../kit/base/clamp.js";

/** @import { KeyframeTrack, Object3D } from "three" */
/** @import { ClipNumbers } from "../../figure.js" */

const NAMES = { idle: [/idle/i, /stand|survey|breath|wait/i], run: [/run|sprint|jog/i, /walk/i] };
/** As Tripo, Mixamo and Blender leave them. */
const SAYS_NOTHING = /nlatrack|mixamo|take|action|anim|clip|layer|^[\W\d_]*$/i;
/** In radians a second. Breathing and looking about stay well below it, and a stroll is well above. */
const LIVELY = 0.9;
/** In radians: a clip whose joints end this near to where they began is a cycle. */
const LOOPS = 0.25;
const SAMPLES_PER_SECOND = 20;
const MOST_SAMPLES = 200;

/**
 * By the player's choice, or else by name, or else by the motion.
 * @param {Object3D} scene
 * @param {AnimationClip[]} clips
 * @param {Partial<ClipNumbers>} [choice]
 * @returns {ClipNumbers}
 */
export function chooseClips(scene, clips, choice = {}) {
  const playable = clips.filter(({ duration, tracks }) => Number.isFinite(duration) && tracks.length > 0);
  let [idle, run] = [named(playable, NAMES.idle), named(playable, NAMES.run)];
  const skinned = scene.getObjectByProperty("isSkinnedMesh", true);
  const unnamed = playable
    .filter((clip) => clip !== idle && clip !== run)
    .filter(({ name }) => (skinned ? clips.length === 1 || SAYS_NOTHING.test(name) : /nlatrack/i.test(name)))
    .map((clip) => ({ clip, ...motionOf(clip, scene) }))
    .sort((a, b) => a.speed - b.speed);
  const [calmest] = unnamed;
  if (calmest?.speed < LIVELY) idle ??= calmest.clip;
  const lively = unnamed.filter(({ speed }) => speed >= LIVELY);
  run ??= (lively.findLast(({ loops }) => loops) ?? lively.at(-1))?.clip;

  const numberOf = (
    /** @type {number | undefined} */ chosen,
    /** @type {AnimationClip | undefined} */ found,
  ) =>
    chosen === -1 || playable.includes(clips[chosen ?? -1])
      ? Number(chosen)
      : found
        ? clips.indexOf(found)
        : -1;
  return { idle: numberOf(choice.idle, idle), run: numberOf(choice.run, run) };
}

/**
 * The chosen clips themselves. A model that only runs stands in a resting pose.
 * @param {AnimationClip[]} clips
 * @param {ClipNumbers} chosen
 * @returns {{idle?: AnimationClip, run?: AnimationClip}}
 */
export function playedClips(clips, chosen) {
  const run = clips[chosen.run];
  return { idle: clips[chosen.idle] ?? (run && restingPose(run)), run };
}

/**
 * A still clip of a cycle's mean pose, in which the legs are together and the arms hang. A skin's own
 * rest is often a T.
 * @param {AnimationClip} cycle
 */
function restingPose(cycle) {
  const tracks = cycle.tracks.map((track) => {
    const samples = samplesOf(track, cycle.duration);
    const turns = isTurn(track);
    const sum = samples[0].map(() => 0);
    for (const sample of samples) {
      // A quaternion and its negative are the same turn.
      const flipped = turns && sample.reduce((dot, part, index) => dot + part * samples[0][index], 0) < 0;
      for (const [index, part] of sample.entries()) sum[index] += (flipped ? -part : part) / samples.length;
    }
    return turns
      ? new QuaternionKeyframeTrack(track.name, [0], new Quaternion().fromArray(sum).normalize().toArray())
      : new VectorKeyframeTrack(track.name, [0], sum);
  });
  return new AnimationClip("rest", 0, tracks);
}

/**
 * The plainest name wins: "Idle" before "Jump_Idle".
 * @param {AnimationClip[]} clips
 * @param {RegExp[]} patterns in order of preference
 */
function named(clips, patterns) {
  const sorted = clips.toSorted((a, b) => a.name.length - b.name.length);
  return patterns.flatMap((pattern) => sorted.filter(({ name }) => pattern.test(name))).at(0);
}

/**
 * How fast the busiest joints go, where a shift of the skeleton's whole size counts as a radian.
 * @param {AnimationClip} clip
 * @param {Object3D} scene
 */
function motionOf({ tracks, duration }, scene) {
  const box = new Box3();
  scene.traverse((node) => "isBone" in node && box.expandByPoint(node.getWorldPosition(new Vector3())));
  const size = box.getSize(new Vector3()).length() || 1;
  let loops = true;
  const speeds = tracks.flatMap((track) => {
    if (track.name.endsWith(".scale")) return [];
    const samples = samplesOf(track, duration);
    const unit = scene.getObjectByName(track.name.split(".")[0])?.parent?.getWorldScale(new Vector3()).x ?? 1;
    /** @type {(from: number[], to: number[]) => number} */
    const apart = isTurn(track)
      ? (from, to) =>
          new Quaternion().fromArray(from).normalize().angleTo(new Quaternion().fromArray(to).normalize())
      : (from, to) =>
          Math.abs(new Vector3().fromArray(from).distanceTo(new Vector3().fromArray(to)) * unit) / size;
    if (isTurn(track) && apart(samples[0], samples[samples.length - 1]) > LOOPS) loops = false;
    return (
      samples.slice(1).reduce((sum, sample, index) => sum + apart(samples[index], sample), 0) /
      (duration || 1)
    );
  });
  // About as many as there are joints in two legs.
  const busiest = speeds.sort((a, b) => b - a).slice(0, 6);
  return { speed: busiest.reduce((sum, speed) => sum + speed, 0) / (busiest.length || 1), loops };
}

const isTurn = (/** @type {KeyframeTrack} */ { name }) => name.endsWith(".quaternion");

/**
 * @param {KeyframeTrack} track
 * @param {number} duration
 * @returns {number[][]}
 */
function samplesOf(track, duration) {
  const steps = clamp(Math.round(duration * SAMPLES_PER_SECOND), 1, MOST_SAMPLES);
  const curve = Reflect.get(track, "createInterpolant").call(track);
  return Array.from({ length: steps + 1 }, (_, step) => [...curve.evaluate((duration * step) / steps)]);
}
