// How each kind of limb moves in each clip, and how the body does. Angles are in radians.

/**
 * @typedef {object} Swing
 * @property {number} [raise] the middle of its sway. Above 0 is up for an arm, and outwards for a leg
 * @property {number} [sway] each way, as seen from the front
 * @property {number} [stride] each way, towards the camera and back
 * @property {number} [tuck] from 0 to 1: how far it is drawn in when it is lifted
 * @property {number} [beats] to the clip
 * @property {number} [lag] of each bone behind the one before
 * @property {boolean} [together] else neighbours take turns
 */

/**
 * @typedef {object} Bounce
 * @property {number} beats
 * @property {number} [hop] a share of the toy's height
 * @property {number} [squash]
 * @property {number} [roll] once to the clip
 * @property {number} [stretch] that lasts
 */

/**
 * @typedef {Record<import("./kinds.js").LimbKind, Swing> & Record<import("./label.js").Build["gait"], Bounce>
 *   & {seconds: number, sideLeg?: Swing}} Motion `sideLeg` is a leg of a creature that is drawn from its side
 */

/** @satisfies {Record<string, Motion>} */
// biome-ignore format: a table
export const MOTIONS = {
  idle: {
    seconds: 2.4,
    leg: { sway: 0.03, together: true },
    arm: { sway: 0.16, lag: 0.7, together: true },
    tail: { sway: 0.26, beats: 3, lag: 0.9 },
    ear: { sway: 0.14, beats: 2, lag: 0.8 },
    head: { sway: 0.1, lag: 0.5 },
    walker: { beats: 2, squash: 0.018, roll: 0.02 },
    hopper: { beats: 2, squash: 0.045, roll: 0.05 },
    slitherer: { beats: 2, squash: 0.02 },
  },
  run: {
    seconds: 0.46,
    leg: { raise: 0.4, sway: 0.7, stride: 0.6, tuck: 1, lag: 0.7 },
    sideLeg: { sway: 0.7, tuck: 0.8, lag: 0.7 },
    arm: { sway: 0.95, stride: 0.3, lag: 0.7 },
    tail: { raise: 0.15, sway: 0.5, stride: 0.15, lag: 1.3 },
    ear: { raise: -0.15, sway: 0.45, beats: 2, lag: 1, together: true },
    head: { sway: 0.2, lag: 0.7 },
    walker: { beats: 2, hop: 0.09, squash: 0.06, roll: 0.11 },
    hopper: { beats: 1, hop: 0.3, squash: 0.2, roll: 0.1 },
    slitherer: { beats: 2, hop: 0.02, squash: 0.05, roll: 0.04 },
  },
  dash: {
    seconds: 0.2,
    leg: { raise: 0.65, sway: 0.3, stride: 0.6, lag: 0.8 },
    sideLeg: { raise: 0.7, sway: 0.2, lag: 0.7 },
    arm: { raise: 0.9, sway: 0.15, lag: 1.2, together: true },
    tail: { raise: 0.3, sway: 0.2, lag: 1.6 },
    ear: { raise: -0.8, sway: 0.12, lag: 1.2, together: true },
    head: { raise: -0.3, sway: 0.04 },
    walker: { beats: 1, hop: 0.08 },
    hopper: { beats: 1, hop: 0.08, stretch: -0.18 },
    slitherer: { beats: 1, stretch: -0.2 },
  },
  flinch: {
    seconds: 0.16,
    leg: { raise: 0.45, sway: 0.12, tuck: 0.6, together: true },
    arm: { raise: 1, sway: 0.22, lag: 1.4, together: true },
    tail: { raise: 0.7, sway: 0.15, lag: 1.6 },
    ear: { raise: -0.7, sway: 0.15, lag: 1.4 },
    head: { raise: 0.4, sway: 0.1 },
    walker: { beats: 1, hop: 0.04, roll: 0.07, stretch: -0.12 },
    hopper: { beats: 1, roll: 0.1, stretch: -0.25 },
    slitherer: { beats: 1, hop: 0.1, roll: 0.07 },
  },
  fall: {
    seconds: 1.1,
    leg: { raise: 0.4, sway: 0.22, stride: 0.5, beats: 2, lag: 0.8 },
    arm: { raise: 0.5, sway: 0.2, stride: 0.25, lag: 1 },
    tail: { raise: -0.3, sway: 0.12, lag: 1 },
    ear: { raise: -0.8, sway: 0.06, lag: 1, together: true },
    head: { raise: -0.45, sway: 0.06 },
    walker: { beats: 1, squash: 0.02 },
    hopper: { beats: 2, squash: 0.05, stretch: -0.2 },
    slitherer: { beats: 1, squash: 0.02 },
  },
  cheer: {
    seconds: 0.75,
    leg: { raise: 0.35, sway: 0.4, tuck: 0.6, lag: 0.6, together: true },
    arm: { raise: 1.4, sway: 0.45, beats: 2, lag: 0.9, together: true },
    tail: { raise: 0.3, sway: 0.55, beats: 3, lag: 1 },
    ear: { sway: 0.55, beats: 2, lag: 1 },
    head: { raise: 0.15, sway: 0.3, beats: 2, lag: 0.6 },
    walker: { beats: 1, hop: 0.2, squash: 0.1, roll: 0.1 },
    hopper: { beats: 1, hop: 0.36, squash: 0.22, roll: 0.3 },
    slitherer: { beats: 1, hop: 0.22, squash: 0.1, roll: 0.2 },
  },
};
