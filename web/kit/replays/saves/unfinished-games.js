import { SavedGame, savesOf } from "./saved-game.js";
import { lock, lockedNames, untilFreed } from "./tab-locks.js";

/** The saved games that no tab is playing. It fires `change` when they may have changed. */
export class UnfinishedGames extends EventTarget {
  /** @type {SavedGame[]} the latest first */
  waiting = [];
  /** @type {Set<string>} */
  #awaited = new Set();
  #game;

  /** @param {string} game */
  constructor(game) {
    super();
    this.#game = game;
    const prefix = savesOf(game);
    addEventListener("storage", ({ key }) => (key ?? prefix).startsWith(prefix) && this.refresh());
  }

  async refresh() {
    const locked = await lockedNames();
    const saves = SavedGame.all(this.#game);
    for (const { key } of saves) if (locked.includes(key)) this.#refreshWhenFreed(key);
    this.waiting = saves.filter(({ key }) => !locked.includes(key));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {SavedGame} saved it stays if another tab has carried on with it meanwhile */
  async discard(saved) {
    const free = await lock(saved.key);
    if (free) saved.erase();
    free?.();
    await this.refresh();
  }

  /** @param {string} key */
  async #refreshWhenFreed(key) {
    if (this.#awaited.has(key)) return;
    this.#awaited.add(key);
    await untilFreed(key);
    this.#awaited.delete(key);
    this.refresh();
  }
}
