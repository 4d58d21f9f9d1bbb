// Turns the table of motions into a pose for each joint, within what the toy's own shape allows.
import { Quaternion, Vector3 } from "three";
import { clamp } from "../../kit/base/clamp.js";
import { CELLS } from "./flat-mesh.js";

/** @import { Bounce, Motion, Swing } from "./motions.js" */
/** @import { Chain } from "./skin.js" */
/** @import { Build } from "./label.js" */

/** @typedef {{shift: Vector3, turn: Quaternion, scale: Vector3}} JointPose a change from how it rests */

/** Each further bone turns by this share of the first one's angle. */
const CURL = 0.55;
/** Legs seen from the side may cross by this angle, since every other one leans towards the camera by `SPLAY`. */
const CROSSING = 0.5;
const SPLAY = 0.22;
/** Of the stretch over which a leg joins the body. */
const TUCK = 0.42;
/** Among many legs, each is this far behind its neighbour, so that a ripple runs along them. */
const RIPPLE = 0.45;
const FORWARD = new Vector3(0, 0, 1);
const SAME_SIZE = new Vector3(1, 1, 1);

/**
 * @param {Build} build
 * @param {Chain[]} chains
 * @param {{middle: number, height: number}} body in cells
 * @returns {(motion: Motion, turn: number) => JointPose[]} `turn` goes once round in a clip
 */
export function animator({ kinds, gait, facing }, chains, { middle, height }) {
  const limbs = chains.map((chain, index) => {
    const kind = kinds[index];
    const alike = chains.filter((_, other) => kinds[other] === kind);
    const rank = alike.filter(({ tip }) => tip[0] < chain.tip[0]).length;
    // An arm swings against the leg on its side.
    const phase = Math.PI * (rank + Number(kind === "arm")) + (alike.length > 2 ? RIPPLE * rank : 0);
    return { chain, kind, rank, phase, side: chain.tip[0] < middle ? -1 : 1 };
  });
  return (motion, turn) => [
    bodyPose(motion[gait], turn, height / CELLS),
    ...limbs.flatMap((limb) => {
      const sideOn = limb.kind === "leg" && facing !== 0 && motion.sideLeg;
      return limbPoses(limb, sideOn || motion[limb.kind], turn, sideOn ? facing : 0);
    }),
  ];
}

/**
 * @param {Bounce} bounce
 * @param {number} turn
 * @param {number} height
 * @returns {JointPose}
 */
function bodyPose({ beats, hop = 0, squash = 0, roll = 0, stretch = 0 }, turn, height) {
  const air = Math.abs(Math.sin((beats * turn) / 2));
  // One that hops is flattest as it lands, and one that only breathes begins at rest.
  const tall = 1 + stretch + squash * (hop ? 1 - 2 * (1 - air) ** 2 - 0.5 * air : Math.sin(beats * turn));
  return {
    shift: new Vector3(0, hop * height * air, 0),
    turn: new Quaternion().setFromAxisAngle(FORWARD, roll * Math.sin(turn)),
    scale: new Vector3(tall ** -0.5, tall, tall ** -0.5),
  };
}

/**
 * @param {{chain: Chain, rank: number, phase: number, side: number}} limb
 * @param {Swing} swing
 * @param {number} turn
 * @param {number} facing 0 but for a leg that is seen from the side
 * @returns {JointPose[]}
 */
function limbPoses({ chain, rank, phase, side }, swing, turn, facing) {
  const { raise = 0, sway = 0, stride = 0, tuck = 0, beats = 1, lag = 0, together } = swing;
  const { pivots, tip, span, stiffest } = chain;
  const [least, most] = [-1, 1].map(
    (way, index) =>
      way * Math.min(chain.room[index], Math.max(chain.elbowRoom[index] / 2, facing ? CROSSING : 0.1)),
  );
  // A sway that does not fit is moved over, and only then narrowed.
  const width = Math.min(sway, (most - least) / 2);
  const centre = clamp(side * raise, least + width, most - width);
  const beat = beats * turn + (together ? 0 : phase);
  const whole = 1 + (CURL * (pivots.length - 1)) / 3;
  // What a stiff bone cannot do, it leaves to the next.
  let owed = 0;
  return pivots.map(([x, y], bone) => {
    const along = new Vector3(tip[0] - x, tip[1] - y, 0).normalize();
    const wave = Math.sin(beat - lag * bone);
    const share = (bone ? CURL : 1) / whole;
    const lifted = bone ? 0 : TUCK * tuck * Math.max(0, facing ? Math.cos(beat) : wave);
    const bend = owed + share * (centre + width * wave * (facing || side));
    const lean = share * (stride * Math.cos(beat - lag * bone) + (facing ? SPLAY * (rank % 2 ? 1 : -1) : 0));
    const limit = stiffest[bone] * (1 - lifted);
    owed = bend - clamp(bend, -limit, limit);
    const turned = new Quaternion().setFromAxisAngle(FORWARD, bend - owed);
    turned.multiply(
      new Quaternion().setFromAxisAngle(along.clone().cross(FORWARD), clamp(lean, -limit, limit)),
    );
    return { shift: along.multiplyScalar((-lifted * span) / CELLS), turn: turned, scale: SAME_SIZE };
  });
}
