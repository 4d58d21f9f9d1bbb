import { HUMAN } from "../../kit/rules/players.js";
import { say } from "../../kit/words/language.js";
import { setupOf } from "../catalogue.js";
import { loadoutsOf } from "./seats.js";

/** Who has each seat of the party on screen, and which of them are this page's. */
export class Roster {
  /** @type {string[]} by seat: the slot of a player's own toy, or empty */
  toys = [];
  #rules;
  #controllers;

  /**
   * @param {Pick<import("../../kit/rules/rules.js").Rules<any, any>, "session">} rules
   * @param {Pick<import("./controllers.js").Controllers, "devices">} controllers
   */
  constructor(rules, controllers) {
    this.#controllers = controllers;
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

  /** @param {number} seat gives nothing for one that is not played at this screen */
  deviceOf(seat) {
    return this.local.includes(seat) ? (this.#controllers.devices[seat] ?? "keys") : undefined;
  }

  /** @param {number} seat gives a hero's id, or a toy's slot */
  figureOf(seat) {
    return this.toys[seat] || this.loadouts[seat].hero;
  }

  /** @param {number} seat */
  nameOf(seat) {
    const { nicknames, players } = this.#config;
    if (nicknames[seat]) return nicknames[seat];
    return players[seat] === HUMAN ? say("party.player", { number: seat + 1 }) : say("party.buddy");
  }
}
