// A game in progress, written down as it is played. It is in localStorage, because only that can still be
// written while a page is closing. Its commands are in pages, so a write costs the same all through a game.
import * as v from "valibot";
import {
  attempt,
  isSetAside,
  PREFIX,
  setAsideKey,
  storedText,
  warnNotKept,
  warnUnreadable,
} from "../../storage/common.js";
import { config, target } from "../schemas.js";

/** @import { Row } from "../../rules/protocol.js" */

const VERSION = 1;
const ROWS_A_PAGE = 300;

const HEAD = v.object({
  /** The visit that is playing it, or that last did. */
  owner: v.string(),
  at: v.number(),
  opening: config,
  target: v.optional(target),
  progress: v.record(v.string(), v.union([v.string(), v.number()])),
  ticks: v.number(),
  pages: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000)),
  /** Those that fill no page yet. */
  rows: v.array(v.array(v.union([v.string(), v.number()]))),
});

/** @typedef {v.InferOutput<typeof HEAD>} Head */

export const uniqueName = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;

const VISIT = uniqueName();

/** @param {string} game */
export const savesOf = (game) => `${PREFIX}${game}:unfinished:`;

export class SavedGame {
  /** @type {string[]} as JSON, kept in case storage is cleared in mid-game */
  #pages = [];
  #pagesStored = 0;

  /**
   * @param {string} key
   * @param {Head} head
   */
  constructor(key, head) {
    this.key = key;
    this.head = head;
  }

  /**
   * A game's saves, the latest first.
   * @param {string} game
   */
  static all(game) {
    const prefix = savesOf(game);
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(prefix) && !key.includes("/") && !isSetAside(key))
      .flatMap((key) => SavedGame.read(key) ?? [])
      .sort((first, second) => second.head.at - first.head.at);
  }

  /** @param {string} key */
  static read(key) {
    const text = storedText(key);
    if (!text) return undefined;
    const record = attempt(() => JSON.parse(text));
    if (record?.version === VERSION && v.is(HEAD, record.data)) return new SavedGame(key, record.data);
    const newer = record?.version > VERSION;
    warnUnreadable(key, newer ? "newer" : "damaged");
    if (!newer) setAside(key);
    return undefined;
  }

  get name() {
    return this.key.slice(this.key.lastIndexOf(":") + 1);
  }

  /** Whether another tab has carried on with it. */
  get taken() {
    const owner = attempt(() => JSON.parse(storedText(this.key) ?? "").data.owner);
    return owner !== undefined && owner !== VISIT;
  }

  /** Makes it this visit's, and gives the game so far as the worker recalls it. */
  takeOver() {
    const { opening, ticks, pages, rows } = this.head;
    this.#pages = Array.from({ length: pages }, (_, page) => storedText(`${this.key}/${page}`) ?? "");
    this.#pagesStored = pages;
    this.write();
    const commands = [
      ...this.#pages.flatMap((page) => attempt(() => JSON.parse(page).data) ?? [null]),
      ...rows,
    ];
    return JSON.stringify([opening, commands, ticks]);
  }

  /**
   * @param {Row[]} rows
   * @param {number} ticks
   */
  add(rows, ticks) {
    const { head } = this;
    head.rows.push(...rows);
    head.ticks = ticks;
    if (head.rows.length >= ROWS_A_PAGE) head.pages = this.#pages.push(wrapped(head.rows.splice(0)));
  }

  write() {
    Object.assign(this.head, { owner: VISIT, at: Date.now() });
    try {
      if (!storedText(this.key)) this.#pagesStored = 0;
      for (; this.#pagesStored < this.#pages.length; this.#pagesStored++)
        localStorage.setItem(`${this.key}/${this.#pagesStored}`, this.#pages[this.#pagesStored]);
      localStorage.setItem(this.key, wrapped(this.head));
    } catch {
      warnNotKept();
    }
  }

  erase() {
    attempt(() => {
      for (const key of Object.keys(localStorage)) if (key.startsWith(this.key)) localStorage.removeItem(key);
    });
  }

  setAside() {
    setAside(this.key);
  }
}

/** @param {object} data as every record in storage is, so that a backup takes it */
const wrapped = (data) => JSON.stringify({ version: VERSION, data });

/** @param {string} key */
function setAside(key) {
  attempt(() => {
    localStorage.setItem(setAsideKey(key), storedText(key) ?? "");
    localStorage.removeItem(key);
  });
}
