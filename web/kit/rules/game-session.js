import { newId } from "../base/id.js";
import { HUMAN, playedBy } from "./players.js";

/** @import { Frame, GameConfig, Result } from "./protocol.js" */
/** @import { Transport } from "./rules.js" */

/** @typedef {{figures: Result["figures"], byBot: boolean}} Target what a challenge sets to beat */

/**
 * A game that is asked for. The rules fill in the rest of its config.
 * @typedef {Omit<Partial<GameConfig>, "setup"> & {setup: object, target?: Target}} GameRequest
 */

/** What follows from where a game comes from. Only the page's own games are `repeatable`. */
// biome-ignore format: a table
const SOURCES = {
  local:  { controlled: true,  pausable: true,  autosaves: true,  keepsReplay: true,  repeatable: true },
  bot:    { controlled: false, pausable: true,  autosaves: false, keepsReplay: true,  repeatable: true },
  room:   { controlled: true,  pausable: false, autosaves: false, keepsReplay: true,  repeatable: false },
  replay: { controlled: false, pausable: true,  autosaves: false, keepsReplay: false, repeatable: false },
  none:   { controlled: false, pausable: true,  autosaves: false, keepsReplay: false, repeatable: false },
};

/**
 * The game on screen: where it comes from, whose it is, and what is kept of it.
 * It fires `credit` when some of it has gone on the player's records.
 */
export class GameSession extends EventTarget {
  /** From its first frame on. */
  config = /** @type {GameConfig} */ ({});
  /** @type {Frame["catalogue"]} the tables of its own edition and tuning */
  catalogue;
  #traits;
  #credited;
  #origin;

  /**
   * @param {keyof typeof SOURCES} source
   * @param {Transport} [transport]
   * @param {object} [details]
   * @param {string} [details.id] it stays the same across reloads
   * @param {Target} [details.target]
   * @param {unknown} [details.credited]
   * @param {boolean} [details.slowed] whether any of it has been played below full speed
   * @param {GameSession} [details.origin] the game from whose result a replay was opened
   */
  constructor(source, transport, { id = newId(), target, credited, slowed = false, origin } = {}) {
    super();
    this.source = source;
    this.transport = transport;
    this.id = id;
    this.target = target;
    this.slowed = slowed;
    this.#traits = SOURCES[source];
    this.#credited = credited;
    this.#origin = origin;
  }

  /** @param {Pick<Frame, "config" | "catalogue">} frame */
  take({ config, catalogue }) {
    this.config = config ?? this.config;
    this.catalogue = catalogue ?? this.catalogue;
  }

  /** Those whose commands this page gives just now. */
  get seats() {
    const { seats = [], players } = this.config;
    const controlled = this.#traits.controlled && !this.transport?.watched;
    return controlled ? seats.filter((seat) => players[seat] === HUMAN) : [];
  }

  /** @param {number} seat */
  owns(seat) {
    return this.seats.includes(seat);
  }

  /** Whether a dialog, or the player's going elsewhere, stops its time. */
  get pausable() {
    return this.#traits.pausable;
  }

  /** Whether the player's setting of the speed holds for it. */
  get slowable() {
    return this.source === "local";
  }

  /** Whether it is stored as it is played, for Continue. */
  get autosaves() {
    return this.#traits.autosaves;
  }

  /** Whether its replay goes into the library. */
  get keepsReplay() {
    return this.#traits.keepsReplay;
  }

  /** Whether it counts for bests, stars and stickers. */
  get setsRecords() {
    return this.source === "local" && playedBy(this.config) === "player";
  }

  /** Whether a friend could play it again alone. */
  get canChallenge() {
    return this.#traits.repeatable && ["player", "bot"].includes(playedBy(this.config));
  }

  /**
   * A challenge is the very same game again. Any other has the same setup and players, and a new seed.
   * @returns {GameRequest | undefined}
   */
  get again() {
    if (!this.#traits.repeatable) return this.#origin?.again;
    const { config, target } = this;
    const { setup, players, seats, nicknames } = config;
    return target ? { ...config, target } : { setup, players, seats, nicknames };
  }

  /** The game's own note of what has gone on the player's records. It is saved too, so nothing counts twice. */
  get credited() {
    return this.#credited;
  }

  /** @param {unknown} note plain data */
  credit(note) {
    this.#credited = note;
    this.dispatchEvent(new Event("credit"));
  }
}
