import bundle from "virtual:game/odd-arms";

/** @import { Catalogue, Event, Slot, State } from "./protocol.js" */
/** @typedef {import("../kit/rules/rules.js").Frame<State, Event>} Frame */

/** The newest edition's, for the menus. A run on screen has its own, which comes with each cut. */
export const catalogue = /** @type {Catalogue} */ (bundle.catalogue);

/** @type {Slot[]} */
export const WEAPON_SLOTS = ["orbit", "returning", "shooter"];

/** @param {State["weapons"]} weapons of which the orbit's slot may still be empty */
export const heldWeapons = (weapons) => WEAPON_SLOTS.flatMap((slot) => weapons[slot] ?? []);

/** @typedef {Exclude<keyof import("./protocol.js").Loadout, "power">} Choice what a menu offers of a loadout */

/** @param {Choice | Slot} choice */
export function optionsFor(choice) {
  if (choice === "hero") return Object.keys(catalogue.heroes);
  return Object.keys(catalogue.weapons).filter((id) => catalogue.weapons[id].slot === choice);
}

const SLOTS = new Map(
  Object.keys(bundle.models.sets.detailed.urls).map((slot) => [
    slot.replace(/^(hero|weapon|trinket|evolution):/, ""),
    slot,
  ]),
);

/**
 * The model slot of a hero, weapon, trinket or evolution. A slot stands for itself. Empty for anything else.
 * @param {string} id
 */
export const slotOf = (id) => (id.includes(":") ? id : (SLOTS.get(id) ?? ""));

/**
 * The model slot of someone else's hero, which wears their drawing and none of this device's toys.
 * @param {string} hero
 * @param {string} source of the game's session
 * @param {number} seat
 */
export const seatSlot = (hero, source, seat) => `${slotOf(hero)}@${source}${seat}`;

/** @param {{setup: unknown}} config */
export const setupOf = ({ setup }) => /** @type {import("./protocol.js").Setup} */ (setup);
