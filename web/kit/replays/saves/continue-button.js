import { el, fill, find, mark, write } from "../../ui/dom.js";
import { onLanguage, say } from "../../words/language.js";
import { describe } from "../captions.js";
import { symbol } from "../symbols.js";
import { SavedGame, savesOf } from "./saved-game.js";
import { lockedNames, untilFreed } from "./tab-locks.js";

/** Leads the menu while a game waits that no tab is playing. */
export class ContinueButton {
  /** @type {SavedGame | undefined} */
  waiting;
  /** @type {number | undefined} */
  #rebuilt;
  /** @type {Set<string>} */
  #awaited = new Set();
  #note = el("small");
  #button = el(
    "button",
    {
      id: "continue",
      type: "button",
      class: "primary",
    },
    symbol("play"),
    el("b", { "data-say": "replays.continue" }),
    this.#note,
  );
  #game;
  #adapter;

  /**
   * @param {string} game
   * @param {import("../adapter.js").Adapter} adapter
   * @param {() => void} onPress
   */
  constructor(game, adapter, onPress) {
    this.#game = game;
    this.#adapter = adapter;
    this.#button.addEventListener("click", onPress);
    onLanguage(() => this.#write());
    addEventListener(
      "storage",
      ({ key }) => (key ?? savesOf(game)).startsWith(savesOf(game)) && this.refresh(),
    );
    this.refresh().then(
      () => this.waiting && document.activeElement === document.body && this.#button.focus(),
    );
  }

  /** @param {number | undefined} fraction of the game that has been played again, while that goes on */
  set rebuilt(fraction) {
    this.#rebuilt = fraction;
    mark(this.#button, "aria-busy", fraction !== undefined);
    fill(this.#button, fraction ?? 0);
    this.#write();
  }

  async refresh() {
    const locked = await lockedNames();
    if (this.#rebuilt !== undefined) return;
    const saves = SavedGame.all(this.#game);
    for (const { key } of saves) if (locked.includes(key)) this.#refreshWhenFreed(key);
    this.waiting = saves.find(({ key }) => !locked.includes(key));
    find("#menu").classList.toggle("continuing", Boolean(this.waiting));
    if (!this.waiting) this.#button.remove();
    else if (!this.#button.isConnected) find("#menu .continue-place").append(this.#button);
    this.#write();
  }

  /** @param {string} key */
  async #refreshWhenFreed(key) {
    if (this.#awaited.has(key)) return;
    this.#awaited.add(key);
    await untilFreed(key);
    this.#awaited.delete(key);
    this.refresh();
  }

  #write() {
    if (!this.waiting) return;
    const { opening: config, progress, target } = this.waiting.head;
    const [who, how] = describe(this.#adapter, config);
    const what = [target && say("replays.aChallenge"), who, say("replays.progress", progress), how];
    const percent = Math.floor((this.#rebuilt ?? 0) * 100);
    write(
      this.#note,
      this.#rebuilt === undefined ? what.filter(Boolean).join(" · ") : say("replays.rebuilding", { percent }),
    );
  }
}
