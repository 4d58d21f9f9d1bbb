import { HUMAN } from "../rules/players.js";
import { hasPerson, newSession } from "./local.js";

/** @import { GameRequest } from "../rules/game-session.js" */
/** @import { GameConfig } from "../rules/protocol.js" */

/** @typedef {Pick<GameConfig, "setup" | "players" | "seats">} Outline what is known of a game before Python has seen it */

/**
 * @typedef {object} LaunchHooks
 * @property {(outline: Outline) => Promise<boolean>} prepare loads what a game needs before its first frame.
 *   False if that could not be had, which the player has been told.
 * @property {(request: GameRequest) => Promise<GameRequest>} [renew] has the last word on what "again" plays
 * @property {() => Promise<(() => unknown) | undefined>} askToReplace gives what drops the unfinished game
 *   that a new one replaces, or nothing if the player would keep it
 */

/** Begins the page's own games: those that are asked for, and the one on screen again. */
export class Launcher {
  #rules;
  #flow;
  #hooks;

  /**
   * @param {{rules: import("../rules/rules.js").Rules<any, any>, flow: import("./flow.js").Flow<any, any>}} kit
   * @param {LaunchHooks} hooks
   */
  constructor({ rules, flow }, hooks) {
    this.#rules = rules;
    this.#flow = flow;
    this.#hooks = hooks;
    flow.addEventListener("again", () => this.start(() => this.#again()));
  }

  /**
   * @param {() => GameRequest | undefined | Promise<GameRequest | undefined>} choose not called if a game is loading
   * @param {() => boolean} [stillWanted] asked once all has loaded
   * @returns {Promise<boolean>} whether it has begun
   */
  start(choose, stillWanted = () => true) {
    return this.#flow.start(async () => {
      const request = await choose();
      if (!request) return false;
      // A friend's game and a bot's leave the player's own waiting.
      const replaces = this.#flow.phase === "menu" && hasPerson(request) && !request.target;
      const replace = replaces ? await this.#hooks.askToReplace() : () => {};
      if (!replace || !(await this.#hooks.prepare(outlineOf(request)))) return false;
      const python = await this.#rules.worker.python;
      if (!stillWanted()) return false;
      await replace();
      await this.#rules.play(newSession(python, request));
      return true;
    });
  }

  #again() {
    const { again } = this.#rules.session;
    return again && !again.target && this.#hooks.renew ? this.#hooks.renew(again) : again;
  }
}

/** @type {(request: GameRequest) => Outline} */
const outlineOf = ({ setup, players = [HUMAN], seats = [Math.max(0, players.indexOf(HUMAN))] }) => ({
  setup: { ...setup },
  players,
  seats,
});
