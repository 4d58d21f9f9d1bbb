// What the rules tell the page: before a match in the catalogue, and during it in frames.
// rules/crazy_tanks/frame.py describes each field.
import bundle from "virtual:game/crazy-tanks";

/** @typedef {[number, number, number]} Point */
/** @typedef {{tank: string, player: string}} Seat */

/**
 * @typedef {object} Catalogue
 * @property {number} gravity
 * @property {{width: number, depth: number, columns: number, rows: number, seabed: number}} field
 * @property {{id: string, length: number, joint: number, barrel: number}[]} tanks
 * @property {string[]} levels
 * @property {string} defaultLevel
 * @property {number[]} seatCounts
 * @property {Seat[]} defaultSeats
 * @property {number} armour
 * @property {number} crateRepair
 * @property {number} movement
 * @property {{min: number, max: number}} elevation
 * @property {{max: number, chargeRate: number, goldBand: number}} power
 * @property {number} maxWind
 * @property {string[]} windStrengths
 * @property {{id: string, stock: number | null, damage: number, craterWidth: number, craterDepth: number}[]} ammunition
 * @property {{count: number, damage: number}} bomblets
 * @property {number} bounces
 * @property {{radius: number, damage: number, actions: number}} fire
 */

/**
 * @typedef {object} Stance all that it takes to draw a tank
 * @property {string} tank
 * @property {Point} position
 * @property {Point} normal
 * @property {number} heading
 * @property {number} bearing
 * @property {number} elevation
 * @property {"wrecked" | "drowned"} [fate]
 */

/**
 * @typedef {Stance & Seat & {
 *   armour: number, muzzle: Point, power: number, ammo: number, stock: (number | undefined)[],
 *   target: number, mark?: Point
 * }} Tank
 */

/** @typedef {{id: number, ammo: string, position: Point, velocity: Point}} Shell */
/** @typedef {{id: number, slot: string, position: Point, scale: number, turn: number}} Prop */
/** @typedef {{x: number, z: number, speed: number, strength: number}} Wind */
/** @typedef {{column: number, row: number, columns: number, rows: number}} Patch */

/**
 * @typedef {object} State
 * @property {"aiming" | "charging" | "windup" | "flight" | "aftermath" | "over"} phase
 * @property {number} round
 * @property {number} seat
 * @property {number} movement
 * @property {number} charge
 * @property {number} [winner]
 * @property {Wind} wind
 * @property {Tank[]} tanks
 * @property {Shell[]} shells
 * @property {{id: number, position: Point, radius: number, actions: number}[]} fires
 */

/**
 * Each kind has only some of these.
 * @typedef {Patch & {
 *   kind: string, id: number, seat: number, by: number, ammo: string, slot: string, change: string,
 *   surface: string, fate: string, position: Point, direction: Point, bearing: number, reach: number,
 *   radius: number, amount: number, speed: number, direct: boolean, water: boolean, doused: boolean, props: Prop[]
 * }} Happening
 */

/** @typedef {import("../kit/rules/rules.js").Frame<State, Happening>} Frame */

export const catalogue = /** @type {Catalogue} */ (bundle.catalogue);

export const HUMAN = "human";

/** @param {State} state */
export const isAiming = ({ phase }) => phase === "aiming" || phase === "charging";

/**
 * Whether the rules would obey a player just now.
 * @param {State} state
 */
export const awaitsPlayer = (state) => isAiming(state) && state.tanks[state.seat].player === HUMAN;
