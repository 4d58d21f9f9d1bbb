import { SavedGame, savesOf } from "./saved-game.js";
import { lock } from "./tab-locks.js";

/** @import { Adapter } from "../adapter.js" */
/** @import { GameSession } from "../../rules/game-session.js" */
/** @typedef {import("../../rules/rules.js").Frame<unknown, {kind: string}>} Frame */

const SECONDS_BETWEEN_WRITES = 1;

/** Saves one game as it is played, until it is closed. */
export class Recorder {
  /** @type {Frame | undefined} the latest, until it is written */
  #unwritten;
  #writtenAt = -Infinity;
  #open = new AbortController();
  #saved;
  #lock;
  #facts;
  #adapter;
  #onTaken;

  /**
   * @param {GameSession} session
   * @param {object} kit
   * @param {GameBundle["facts"]} kit.facts
   * @param {Pick<Adapter, "progress">} kit.adapter
   * @param {() => void} kit.onTaken another tab has carried on with the game
   * @param {{saved: SavedGame, free: () => void}} [resumed] its save so far, and what frees its lock
   */
  constructor(session, { facts, adapter, onTaken }, resumed) {
    const { id, config, target } = session;
    this.session = session;
    this.#saved = resumed?.saved ?? SavedGame.empty(savesOf(config.game) + id, config, target);
    this.#lock = resumed ? Promise.resolve(resumed.free) : lock(this.#saved.key);
    this.#facts = facts;
    this.#adapter = adapter;
    this.#onTaken = onTaken;
    const { signal } = this.#open;
    addEventListener("storage", ({ key }) => key === this.#saved.key && this.#stillOwn(), { signal });
    session.addEventListener("credit", () => this.#store(), { signal });
  }

  get closed() {
    return this.#open.signal.aborted;
  }

  /** @param {Frame} frame */
  take(frame) {
    if (frame.ticks === this.#saved.head.ticks && !frame.cut) return;
    const { held, marked } = this.#facts;
    this.#saved.add(frame.recorded, frame.ticks);
    this.#unwritten = frame;
    // A reload must not take back a shot or a choice.
    const decisive =
      frame.recorded.some(([, , name]) => !held.includes(String(name))) ||
      frame.events.some(({ kind }) => marked.includes(kind));
    if (decisive || frame.outcome || frame.time - this.#writtenAt >= SECONDS_BETWEEN_WRITES) this.write();
  }

  /** Stores what has been played since the last write. */
  write() {
    if (this.#unwritten) this.#store();
  }

  /** Leaves the game for a later Continue. */
  release() {
    this.write();
    this.#close();
  }

  discard() {
    if (!this.closed && !this.#saved.taken) this.#saved.erase();
    this.#close();
  }

  #store() {
    if (this.closed || !this.#stillOwn()) return;
    const [{ head }, frame] = [this.#saved, this.#unwritten];
    if (frame) {
      this.#unwritten = undefined;
      this.#writtenAt = frame.time;
      head.progress = this.#adapter.progress(frame.state);
    }
    head.credited = this.session.credited;
    if (this.session.slowed) head.slowed = true;
    this.#saved.write();
  }

  #close() {
    this.#open.abort();
    this.#lock.then((free) => free?.());
  }

  #stillOwn() {
    if (!this.#saved.taken) return true;
    this.#close();
    this.#onTaken();
    return false;
  }
}
