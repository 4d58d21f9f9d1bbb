import { HUMAN } from "../../kit/rules/players.js";
import { say } from "../../kit/words/language.js";
import { setupOf } from "../catalogue.js";
import { loadoutsOf } from "./seats.js";

/** @import { Device } from "../../kit/input/bindings.js" */

/** Who has each seat of the party on screen, and which of them are this page's. */
export class Roster {
  /** @type {(Device | undefined)[]} by seat */
  devices = [];
  /** @type {({slot: string, name: string} | undefined)[]} by seat, a player's own toy in place of their hero */
  toys = [];
  #rules;

  /** @param {Pick<import("../../kit/rules/rules.js").Rules<any, any>, "session">} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  get #config() {
    return this.#rules.session.config;
  }

  get loadouts() {
    return loadoutsOf(setupOf(this.#config));
  }

  /** The seats of those who play, or played, at this screen. */
  get local() {
    return this.#config.seats;
  }

  /** The first of them. */
  get lead() {
    return this.local[0];
  }

  /** Online, the camera follows the page's own hero. Anywhere else it keeps everyone in view. */
  get followsLead() {
    const { source, seats } = this.#rules.session;
    return source === "room" && seats.length > 0;
  }

  /** @param {number} seat gives a hero's id, or a toy's slot */
  figureOf(seat) {
    return this.toys[seat]?.slot ?? this.loadouts[seat].hero;
  }

  /** @param {number} seat */
  nameOf(seat) {
    const { nicknames, players } = this.#config;
    if (nicknames[seat]) return nicknames[seat];
    return players[seat] === HUMAN ? say("party.player", { number: seat + 1 }) : say("party.buddy");
  }
}
