import { takeFromAddress } from "../kit/base/address.js";
import { GAMES, Library } from "./bots/library.js";

/** @import { Bot, Draft } from "./bots/library.js" */
/** @import { Batch, GameName, Mistake, Request } from "./types.js" */

/**
 * @typedef {object} Events
 * @property {Bot} bot another bot is open, perhaps of the other game
 * @property {Bot} edit the open bot's text or name has changed
 * @property {Request} request what Run will play has changed
 * @property {{source: string, request: Request}} run Run was pressed, or a part asks for a run
 * @property {undefined} stop
 * @property {Batch} batch of the run on screen
 * @property {Mistake} mistake of any run of the open bot, to be marked and explained
 * @property {Panel} panel one is to be shown
 * @property {string} insert text for the editor, at its cursor
 */

/** @typedef {"lessons" | "reference" | "console" | "inspector" | "trials"} Panel */

/** @type {Record<GameName, Request["config"]>} */
const USUAL = {
  "odd-arms": { seed: 1, setup: {}, players: ["python"], seats: [0] },
  "crazy-tanks": { seed: 1, setup: { tanks: ["jade", "ember"] }, players: ["python", "easy"], seats: [0] },
};

/** @type {(game: GameName) => Request} */
export const usualRequest = (game) => ({ game, config: USUAL[game] });

/** What the Lab's parts share: the open bot, the game that it is to play, and the news of both. */
export class Lab {
  library = new Library();
  #asked = takeFromAddress("game");
  #bot = this.library.latest(GAMES.find((game) => game === this.#asked));
  #request = usualRequest(this.game);
  #events = new EventTarget();

  get bot() {
    return this.#bot;
  }

  get game() {
    return this.#bot.game;
  }

  get source() {
    return this.#bot.source;
  }

  /** What Run plays. Opening a bot resets it, before the `bot` event, whose listeners may set another. */
  get request() {
    return this.#request;
  }

  set request(request) {
    this.#request = request;
    this.emit("request", request);
  }

  /**
   * Puts a bot in the editor. The one that was there is already saved.
   * @param {Bot} bot
   */
  open(bot) {
    this.#bot = bot;
    this.library.remember(bot);
    this.request = usualRequest(bot.game);
    this.emit("bot", bot);
  }

  /**
   * Opens the reader's own bot for a lesson, or else the starting text, which is saved at its first edit.
   * @param {Draft & {lesson: string}} start
   */
  openLesson(start) {
    this.open(this.library.all().find(({ lesson }) => lesson === start.lesson) ?? this.library.draft(start));
  }

  /** @param {{name: string} | {source: string}} change to the open bot, saved at once */
  edit(change) {
    this.#bot = this.library.save(this.#bot, change);
    this.emit("edit", this.#bot);
  }

  /** Plays a bot on the stage, in place of any other run. */
  run(request = this.#request, source = this.source) {
    this.emit("run", { source, request });
  }

  stop() {
    this.emit("stop", undefined);
  }

  /** @param {Panel} panel */
  show(panel) {
    this.emit("panel", panel);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => void} listener
   */
  on(name, listener) {
    this.#events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} detail
   */
  emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
