// What the rules tell the page: before a run in the catalogue, and during it in frames.
import bundle from "virtual:game/odd-arms";

/** @typedef {"orbit" | "returning" | "shooter"} WeaponSlot */
/** @typedef {{hero: string, returning: string, shooter: string}} Loadout */

/**
 * @typedef {object} Catalogue
 * @property {number} duration
 * @property {number} arena
 * @property {Record<string, {hp: number, speed: number, magnet: number, dashCooldown: number, dashDamage: number}>} heroes
 * @property {Record<string, {slot: WeaponSlot, count: number, damage: number, range: number, interval: number}>} weapons
 * @property {string[]} enemies
 * @property {Record<string, Record<string, number>>} upgrades
 * @property {number} healPerChoice
 * @property {Loadout} firstLoadout
 * @property {{energy: number}} nova
 * @property {{enemies: number, crystals: number}} most
 */

/**
 * @typedef {object} HeroState
 * @property {number} x
 * @property {number} z
 * @property {number} facing
 * @property {number} moving
 * @property {number} hp
 * @property {number} maxHp
 * @property {boolean} dashing
 * @property {boolean} invulnerable
 * @property {number} dashWait
 * @property {number} dashCooldown
 */

/**
 * @typedef {object} State
 * @property {HeroState} hero
 * @property {number} aim
 * @property {number} secondsLeft
 * @property {number} survived
 * @property {number} wave
 * @property {number} kills
 * @property {number} streak
 * @property {number} bestStreak
 * @property {boolean} frenzy
 * @property {number} energy
 * @property {number} level
 * @property {number} xp
 * @property {number} need
 * @property {string[]} offer
 * @property {number} queued
 * @property {Partial<Record<WeaponSlot, {id: string, level: number}>>} weapons
 * @property {{x: number, z: number, radius: number, progress: number}[]} warnings
 */

/**
 * Each kind has only some of these.
 * @typedef {{kind: string, id: number, x: number, z: number, radius: number, damage: number, crit: boolean, enemy: number}} Happening
 */

/** @typedef {import("../kit/rules/rules.js").Frame<State, Happening>} Frame */

export const catalogue = /** @type {Catalogue} */ (bundle.catalogue);

/** @type {WeaponSlot[]} */
export const WEAPON_SLOTS = ["orbit", "returning", "shooter"];

/** @param {keyof Loadout} choice */
export function optionsFor(choice) {
  if (choice === "hero") return Object.keys(catalogue.heroes);
  return Object.keys(catalogue.weapons).filter((id) => catalogue.weapons[id].slot === choice);
}

/**
 * The model slot of a hero or a weapon.
 * @param {string} id
 */
export const slotOf = (id) => `${id in catalogue.heroes ? "hero" : "weapon"}:${id}`;
