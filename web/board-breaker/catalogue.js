// What the rules tell the page, and its shapes.
import bundle from "virtual:game/board-breaker";

/**
 * @typedef {"strength" | "accuracy" | "toughness"} Upgrade
 * @typedef {{diamonds: number, levels: Record<Upgrade, number>}} Progress
 * @typedef {{price: number, affordable: boolean, now: number, next: number}} Offer
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {angle: number, phase: string, health: number, low: boolean}} BoardState
 * @typedef {{power: number, place: number, back: number}} Swing
 * @typedef {{progress: Progress, offers: Record<Upgrade, Offer>, board: BoardState, swing?: Swing}} State
 * @typedef {{vx: number, vy: number, spin: number}} Throw
 *
 * @typedef {{kind: "swing", force: number}
 *   | {kind: "hit", x: number, y: number, force: number, damage: number, stop: number}
 *   | {kind: "break", diamonds: number, splinters: Throw[], rhombus: boolean}
 *   | {kind: "bounce", x: number, y: number}
 *   | {kind: "miss" | "home" | "respawn"}
 *   | {kind: "purchase", upgrade: Upgrade, from: number, price: number}} Happening
 * @typedef {import("../kit/rules/rules.js").Frame<State, Happening>} Frame
 *
 * @typedef {object} Catalogue
 * @property {State} opening a new player's first frame
 * @property {number} chargeSeconds
 * @property {[number, number][]} arc the places of the hammer's face
 * @property {{width: number, height: number}} board
 * @property {{left: number, right: number, top: number}} stand
 * @property {number} floor
 */

export const catalogue = /** @type {Catalogue} */ (bundle.catalogue);
export const UPGRADES = /** @type {Upgrade[]} */ (Object.keys(catalogue.opening.offers));
