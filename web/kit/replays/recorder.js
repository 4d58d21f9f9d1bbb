import { onLeaving } from "../input/interruptions.js";
import { Journal, journalsOf, uniqueName } from "./journal.js";
import { lock } from "./tab-locks.js";

/** @import { Adapter, Target } from "./adapter.js" */
/** @import { GameConfig } from "../rules/protocol.js" */
/** @import { Frame } from "../rules/rules.js" */

const SECONDS_BETWEEN_WRITES = 1;

/** Keeps the journal of the game that this tab is playing. */
export class Recorder {
  /** @type {Journal | undefined} */
  journal;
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
    addEventListener("storage", ({ key }) => key === this.journal?.key && this.#stillOwn());
  }

  /**
   * @param {GameConfig} config
   * @param {Frame<unknown, {kind: string}>} first
   * @param {Target} [target]
   */
  begin(config, first, target) {
    const key = journalsOf(config.game) + uniqueName();
    const head = { owner: "", at: 0, opening: config, target, progress: {}, ticks: 0, pages: 0, rows: [] };
    this.carryOn(new Journal(key, head), lock(key));
    this.#unwritten = first;
    this.write();
  }

  /**
   * @param {Journal} journal
   * @param {ReturnType<typeof lock>} held
   */
  carryOn(journal, held) {
    this.discard();
    this.journal = journal;
    this.#lock = held;
    this.#writtenAt = 0;
  }

  /** @param {Frame<unknown, {kind: string}>} frame */
  take(frame) {
    const { journal } = this;
    if (!journal || frame.ticks === journal.head.ticks) return;
    const { held, marked } = this.#facts;
    journal.add(frame.recorded, frame.ticks);
    this.#unwritten = frame;
    // A reload must not take back a shot or a choice.
    const decisive =
      frame.recorded.some(([, , name]) => !held.includes(String(name))) ||
      frame.events.some(({ kind }) => marked.includes(kind));
    if (decisive || frame.outcome || frame.time - this.#writtenAt >= SECONDS_BETWEEN_WRITES) this.write();
  }

  write() {
    const [journal, frame] = [this.journal, this.#unwritten];
    if (!journal || !frame || (journal.head.owner && !this.#stillOwn())) return;
    this.#unwritten = undefined;
    this.#writtenAt = frame.time;
    journal.head.progress = this.#adapter.progress(frame.state);
    journal.write();
  }

  discard() {
    if (!this.journal?.taken) this.journal?.erase();
    this.release();
  }

  /** Leaves the game for a later Continue. */
  release() {
    this.#lock?.then((free) => free?.());
    this.journal = this.#lock = this.#unwritten = undefined;
  }

  #stillOwn() {
    if (!this.journal?.taken) return true;
    this.release();
    this.#onTaken();
    return false;
  }
}
