// What the rules tell the page: before a match in the catalogue, and during it in frames.
// rules/crazy_tanks/protocol/ describes each field.

import bundle from "virtual:game/crazy-tanks";
import { HUMAN } from "../kit/rules/players.js";

/** @import * as Protocol from "./protocol.js" */

/** @typedef {Protocol.Point} Point */
/** @typedef {Protocol.Seat} Seat */
/** @typedef {Protocol.Catalogue} Catalogue */
/** @typedef {Protocol.Stance} Stance */
/** @typedef {Protocol.ShellState} Shell */
/** @typedef {Protocol.ShellFacts} ShellFacts */
/** @typedef {Protocol.PropState} Prop */
/** @typedef {Protocol.WindState} Wind */
/** @typedef {Protocol.Patch} Patch */
/** @typedef {Protocol.TankState & Seat & {own: boolean, remote: boolean, nickname?: string, twin?: number}} Tank */
/** @typedef {Omit<Protocol.State, "tanks"> & {tanks: Tank[], party: boolean, teamed: boolean}} State */

/**
 * @template Union
 * @typedef {Union extends unknown ? keyof Union : never} Keys
 */

/**
 * Any event, read loosely: each kind has only some of these fields.
 * @typedef {{[Key in Keys<Protocol.Event>]: Extract<Protocol.Event, Partial<Record<Key, unknown>>> extends infer Kind
 *   ? Kind extends Record<Key, infer Value> ? Value : never : never}} Happening
 */

/** @typedef {import("../kit/rules/rules.js").Frame<State, Happening>} Frame */

/** The newest edition's, for the menus. */
export const catalogue = /** @type {Catalogue} */ (bundle.catalogue);

/** That of the game on screen, which may be older or tuned. */
export let inHand = catalogue;

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener called now, and whenever `inHand` has other numbers */
export function onCatalogue(listener) {
  listeners.push(listener);
  listener();
}

/** @param {unknown} next the one that a frame brings, or the menus' */
export function holdCatalogue(next) {
  if (JSON.stringify(next) === JSON.stringify(inHand)) return;
  inHand = /** @type {Catalogue} */ (next);
  for (const listener of listeners) listener();
}

export { HUMAN };
export const MOST_TANKS = catalogue.mostTanks;
/** The grid of heights, which is the same in every edition. */
export const FIELD = catalogue.field;
export const ANY_ISLAND = "any";
export const HIGH_TIDE = "high-tide";
export const VOLLEY = "volley";
/** The shell that comes only in crates, and so has no place on the deck. */
export const SAND = "sand";

/** @param {string} id a shell's, for which this gives the index that the rules take */
export const ammoIndex = (id) => inHand.ammunition.findIndex((shell) => shell.id === id);

/** @param {{ammo: number}} tank */
export const chosenShell = ({ ammo }) => inHand.ammunition[ammo];

/** @param {string} chassis whose colour a tank has, unless that is taken */
export const colourOf = (chassis) => catalogue.tanks.find(({ id }) => id === chassis)?.colour ?? "";

/** The commands that release whatever a seat's player was holding. */
export const LETTING_GO = ["cancel", "drive", "turn"];

/** @param {string} [id] a trick shot's */
export const trickNumber = (id) => catalogue.tricks.findIndex((trick) => trick.id === id) + 1;

/** @param {State} state */
export const isAiming = ({ phase }) => phase === "aiming" || phase === "charging";

/** @param {State} state */
export const anyPersonLeft = ({ tanks }) => tanks.some(({ player, fate }) => player === HUMAN && !fate);

/**
 * Whether the rules would obey this page just now.
 * @param {State} state
 */
export const awaitsPlayer = (state) => isAiming(state) && state.tanks[state.seat].own;

/**
 * Whether a match has more to it than the opening screen can set up.
 * @param {Protocol.Setup} setup
 */
export const isParty = ({ tanks, colours, teams, turns }) =>
  Boolean(colours || teams) || turns === VOLLEY || tanks.length > catalogue.defaultSeats.length;

/**
 * Notes on each tank who plays it, and whether this page does or another in its room. The rules know neither.
 * One that shares its chassis gets its number, to be named by.
 * @param {State} state
 * @param {import("../kit/rules/game-session.js").GameSession} session
 */
export function notePlayers(state, session) {
  const { players, nicknames } = session.config;
  const { tanks } = state;
  const setup = setupOf(session.config);
  Object.assign(state, { party: isParty(setup), teamed: Boolean(setup.teams) });
  for (const [seat, tank] of tanks.entries()) {
    const [player, own] = [players[seat], session.owns(seat)];
    const remote = session.source === "room" && player === HUMAN && !own;
    const twin =
      state.party && tanks.some((other) => other !== tank && other.tank === tank.tank) ? seat + 1 : undefined;
    Object.assign(tank, { player, own, remote, twin, nickname: nicknames[seat] });
  }
}

/** @param {{setup: unknown}} config */
export const setupOf = ({ setup }) => /** @type {import("./protocol.js").Setup} */ (setup);
