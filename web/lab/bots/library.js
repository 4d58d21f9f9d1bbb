// The saved bots. Each is a record of its own, so that a restore or another tab touches no other.
import * as v from "valibot";
import { newId } from "../../kit/base/id.js";
import { warn } from "../../kit/base/warnings.js";
import { PREFIX } from "../../kit/storage/keys.js";
import { LocalRecord, localKeys } from "../../kit/storage/local-record.js";
import { Store } from "../../kit/storage/store.js";
import { say } from "../../kit/words/language.js";
import { STARTERS } from "./starters.js";

/** @import { GameName } from "../types.js" */

export const GAMES = /** @type {const} */ (["odd-arms", "crazy-tanks"]);
export const LONGEST_NAME = 40;

const FOLDER = "lab:bot:";
const SCHEMA = v.object({
  name: v.string(),
  game: v.picklist(GAMES),
  source: v.string(),
  /** In milliseconds since 1970, and 0 for a draft. */
  edited: v.number(),
  lesson: v.optional(v.string()),
});
const FORMAT = { version: 1, schema: SCHEMA, fresh: { name: "", game: GAMES[0], source: "", edited: 0 } };

/** @typedef {v.InferOutput<typeof SCHEMA> & {id: string}} Bot */
/** @typedef {Omit<Bot, "id" | "edited">} Draft */

export class Library {
  /** @type {Map<string, Store<typeof SCHEMA>>} by id. They hold what storage refuses, too. */
  #stores = new Map();

  /** @returns {Bot[]} the last edited first */
  all() {
    for (const key of localKeys(PREFIX + FOLDER)) this.#storeOf(key.slice((PREFIX + FOLDER).length));
    const bots = [...this.#stores.keys()].flatMap((id) => this.get(id) ?? []);
    return bots.sort((one, other) => other.edited - one.edited);
  }

  /**
   * @param {string} id
   * @returns {Bot | undefined}
   */
  get(id) {
    const store = this.#stores.get(id);
    const data = store?.unsaved ? store.data : recordOf(id).read()?.data;
    return data && { ...data, id };
  }

  /**
   * The bot that this tab had open before a reload, or else the last edited, or else a first one.
   * @param {GameName} [game]
   */
  latest(game) {
    const bots = this.all().filter((bot) => bot.game === (game ?? bot.game));
    /** @type {Bot | undefined} */
    const open = game ? undefined : history.state?.bot;
    if (open?.edited === 0 && !this.get(open.id)) return open;
    return bots.find(({ id }) => id === open?.id) ?? bots[0] ?? this.starter(game ?? GAMES[0]);
  }

  /** @param {Bot} bot for this tab's next reload */
  remember(bot) {
    history.replaceState({ ...history.state, bot: bot.edited ? { id: bot.id } : bot }, "");
  }

  /** @param {GameName} game */
  starter(game) {
    return this.draft({ name: say(`bots.first.${game}`), game, source: STARTERS[game]() });
  }

  /**
   * A bot that is not saved yet, under a name that no other has.
   * @param {Draft} draft
   * @returns {Bot}
   */
  draft({ name, game, source, lesson }) {
    return { id: newId(), name: this.#freeName(name), game, source, lesson, edited: 0 };
  }

  /**
   * Saves a bot from a file or a link beside the others, unless the same text is among them.
   * @param {Draft} draft
   */
  add(draft) {
    const same = this.all().find(({ game, source }) => game === draft.game && source === draft.source);
    return same ?? this.save(this.draft(draft));
  }

  /**
   * If another tab has changed the text meanwhile, that stays, and this one goes on as a new bot.
   * @param {Bot} bot as this tab last saw it
   * @param {Partial<Draft>} [change]
   * @returns {Bot}
   */
  save(bot, change = {}) {
    const stored = this.get(bot.id);
    const parted = stored && stored.source !== bot.source;
    if (parted) warn("bots.parted");
    const base = parted ? this.draft(bot) : (stored ?? bot);
    const { id, ...data } = { ...base, ...change, edited: Date.now() };
    this.#storeOf(id).update(() => data);
    // Safari allows a page only so many changes of its history.
    if (!base.edited && history.state?.bot?.id === bot.id) this.remember({ id, ...data });
    return { id, ...data };
  }

  /** @param {string} id */
  remove(id) {
    recordOf(id).remove();
    this.#stores.delete(id);
    Store.opened.delete(PREFIX + FOLDER + id);
  }

  /** Whether closing the page would lose some text. */
  get unsaved() {
    return [...this.#stores.values()].some((store) => store.unsaved);
  }

  /** @param {string} id */
  #storeOf(id) {
    const store = this.#stores.get(id) ?? new Store(FOLDER + id, FORMAT);
    this.#stores.set(id, store);
    return store;
  }

  /** @param {string} wanted */
  #freeName(wanted) {
    const taken = new Set(this.all().map(({ name }) => name));
    const whole = [...wanted].slice(0, LONGEST_NAME).join("");
    let name = whole;
    for (let count = 2; taken.has(name); count++) name = `${whole.replace(/ \(\d+\)$/, "")} (${count})`;
    return name;
  }
}

/** @param {string} id */
const recordOf = (id) => new LocalRecord(PREFIX + FOLDER + id, FORMAT);
