import { onLeaving } from "../../input/interruptions.js";
import { SavedGame, savesOf, uniqueName } from "./saved-game.js";
import { lock } from "./tab-locks.js";

/** @import { Adapter, Target } from "../adapter.js" */
/** @import { GameConfig } from "../../rules/protocol.js" */
/** @import { Frame } from "../../rules/rules.js" */

const SECONDS_BETWEEN_WRITES = 1;

/** Keeps the saved of the game that this tab is playing. */
export class Recorder {
  /** @type {SavedGame | undefined} */
  saved;
  /** @type {Promise<(() => void) | undefined> | undefined} */
  #lock;
  /** @type {Frame<unknown, {kind: string}> | undefined} the latest, until it is written */
  #unwritten;
  #writtenAt = 0;
  #facts;
  #adapter;
  #onTaken;

  /**
   * @param {GameBundle["facts"]} facts
   * @param {Adapter} adapter
   * @param {() => void} onTaken another tab has carried on with the game
   */
  constructor(facts, adapter, onTaken) {
    this.#facts = facts;
    this.#adapter = adapter;
    this.#onTaken = onTaken;
    onLeaving(() => this.write());
    addEventListener("pagehide", () => this.write());
    addEventListener("storage", ({ key }) => key === this.saved?.key && this.#stillOwn());
  }

  /**
   * @param {GameConfig} config
   * @param {Frame<unknown, {kind: string}>} first
   * @param {Target} [target]
   */
  begin(config, first, target) {
    const key = savesOf(config.game) + uniqueName();
    const head = { owner: "", at: 0, opening: config, target, progress: {}, ticks: 0, pages: 0, rows: [] };
    this.carryOn(new SavedGame(key, head), lock(key));
    this.#unwritten = first;
    this.write();
  }

  /**
   * @param {SavedGame} saved
   * @param {ReturnType<typeof lock>} held
   */
  carryOn(saved, held) {
    this.discard();
    this.saved = saved;
    this.#lock = held;
    this.#writtenAt = 0;
  }

  /** @param {Frame<unknown, {kind: string}>} frame */
  take(frame) {
    const { saved } = this;
    if (!saved || frame.ticks === saved.head.ticks) return;
    const { held, marked } = this.#facts;
    saved.add(frame.recorded, frame.ticks);
    this.#unwritten = frame;
    // A reload must not take back a shot or a choice.
    const decisive =
      frame.recorded.some(([, , name]) => !held.includes(String(name))) ||
      frame.events.some(({ kind }) => marked.includes(kind));
    if (decisive || frame.outcome || frame.time - this.#writtenAt >= SECONDS_BETWEEN_WRITES) this.write();
  }

  write() {
    const [saved, frame] = [this.saved, this.#unwritten];
    if (!saved || !frame || (saved.head.owner && !this.#stillOwn())) return;
    this.#unwritten = undefined;
    this.#writtenAt = frame.time;
    saved.head.progress = this.#adapter.progress(frame.state);
    saved.write();
  }

  discard() {
    if (!this.saved?.taken) this.saved?.erase();
    this.release();
  }

  /** Leaves the game for a later Continue. */
  release() {
    this.#lock?.then((free) => free?.());
    this.saved = this.#lock = this.#unwritten = undefined;
  }

  #stillOwn() {
    if (!this.saved?.taken) return true;
    this.release();
    this.#onTaken();
    return false;
  }
}
