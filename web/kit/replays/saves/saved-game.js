// A game in progress, written down as it is played. It is in localStorage, because only that can still be
// written while a page is closing. Its commands are in pages, so a write costs the same all through a game.
import * as v from "valibot";
import { newId } from "../../base/id.js";
import { PREFIX } from "../../storage/keys.js";
import { LocalRecord, localKeys } from "../../storage/local-record.js";
import { config, target } from "../schemas.js";

/** @import { Row } from "../../rules/protocol.js" */

const ROWS_A_PAGE = 300;

const ROWS = v.array(v.array(v.union([v.string(), v.number()])));
const HEAD = v.object({
  /** The visit that is playing it, or that last did. */
  owner: v.string(),
  at: v.number(),
  opening: config,
  target: v.optional(target),
  credited: v.optional(v.unknown()),
  slowed: v.optional(v.boolean()),
  progress: v.record(v.string(), v.union([v.string(), v.number()])),
  ticks: v.number(),
  pages: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000)),
  /** Those that fill no page yet. */
  rows: ROWS,
});
const HEAD_FORMAT = { version: 1, schema: HEAD };
const PAGE_FORMAT = { version: 1, schema: ROWS };

/** @typedef {v.InferOutput<typeof HEAD>} Head */

const VISIT = newId();

/** @param {string} game */
export const savesOf = (game) => `${PREFIX}${game}:unfinished:`;

export class SavedGame {
  /** @type {Row[][]} kept in case storage is cleared in mid-game */
  #pages = [];
  #pagesStored = 0;
  #record;

  /**
   * @param {string} key
   * @param {Head} head
   */
  constructor(key, head) {
    this.key = key;
    this.head = head;
    this.#record = new LocalRecord(key, HEAD_FORMAT);
  }

  /**
   * @param {string} key
   * @param {Head["opening"]} opening
   * @param {Head["target"]} target
   */
  static empty(key, opening, target) {
    return new SavedGame(key, {
      owner: "",
      at: 0,
      opening,
      target,
      progress: {},
      ticks: 0,
      pages: 0,
      rows: [],
    });
  }

  /**
   * A game's saves, the latest first.
   * @param {string} game
   */
  static all(game) {
    return localKeys(savesOf(game))
      .filter((key) => !key.includes("/"))
      .flatMap((key) => SavedGame.read(key) ?? [])
      .sort((first, second) => second.head.at - first.head.at);
  }

  /** @param {string} key */
  static read(key) {
    const record = new LocalRecord(key, HEAD_FORMAT);
    const { data, fault } = record.read() ?? {};
    if (fault === "damaged") record.setAside();
    return data && new SavedGame(key, data);
  }

  get id() {
    return this.key.slice(this.key.lastIndexOf(":") + 1);
  }

  /** Whether another tab has carried on with it. */
  get taken() {
    const owner = this.#record.read()?.data?.owner;
    return owner !== undefined && owner !== VISIT;
  }

  /** Makes it this visit's, and gives the game so far as the worker recalls it. */
  takeOver() {
    const { opening, ticks, pages, rows } = this.head;
    // An empty row in place of a lost page makes the worker refuse the game.
    this.#pages = Array.from({ length: pages }, (_, page) => this.#page(page).read()?.data ?? [[]]);
    this.#pagesStored = pages;
    this.write();
    const commands = [...this.#pages.flat(), ...rows];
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
    if (head.rows.length >= ROWS_A_PAGE) head.pages = this.#pages.push(head.rows.splice(0));
  }

  write() {
    Object.assign(this.head, { owner: VISIT, at: Date.now() });
    if (!this.#record.read()) this.#pagesStored = 0;
    for (; this.#pagesStored < this.#pages.length; this.#pagesStored++)
      if (!this.#page(this.#pagesStored).write(this.#pages[this.#pagesStored])) return;
    this.#record.write(this.head);
  }

  erase() {
    this.#record.remove();
    for (const key of localKeys(`${this.key}/`)) new LocalRecord(key, PAGE_FORMAT).remove();
  }

  setAside() {
    this.#record.setAside();
  }

  /** @param {number} index */
  #page(index) {
    return new LocalRecord(`${this.key}/${index}`, PAGE_FORMAT);
  }
}
