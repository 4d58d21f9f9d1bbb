import { onLeaving } from "../../input/interruptions.js";
import { resumedSession } from "../../session/local.js";
import { closeDialogs } from "../../ui/dialogs.js";
import { notice } from "../../ui/notice.js";
import { playThrough } from "../refusals.js";
import { Recorder } from "./recorder.js";
import { SavedGame } from "./saved-game.js";
import { lock } from "./tab-locks.js";

/** @import { Adapter, Kit } from "../adapter.js" */
/** @import { Frame } from "../../rules/rules.js" */

/**
 * Gives each session that autosaves a recorder, and rebuilds saved games.
 * A save is dropped only when the player gives the game up, or has been shown its result.
 */
export class Autosave {
  /** @type {Recorder | undefined} */
  #recorder;
  #recording;
  #rules;
  #flow;
  #adapter;

  /**
   * @param {Kit<any, any>} kit
   * @param {Adapter} adapter
   */
  constructor({ bundle, rules, flow }, adapter) {
    this.#rules = rules;
    this.#flow = flow;
    this.#adapter = adapter;
    this.#recording = { facts: bundle.facts, adapter, onTaken: () => this.#giveUpToOtherTab() };
    rules.listen((frame) => flow.wantsFrames && this.#take(frame));
    const write = () => this.#recorder?.write();
    onLeaving(write);
    addEventListener("pagehide", write);
    for (const answer of ["again", "menu"]) flow.addEventListener(answer, () => this.#recorder?.discard());
    flow.addEventListener("phase", () => {
      if (flow.phase === "paused") write();
      if (flow.phase === "menu") this.#recorder?.release();
    });
  }

  /**
   * Until then, a reload plays the ending again.
   * @param {Promise<unknown>} kept settles once the finished game is in the library
   */
  async discardAfter(kept) {
    const recorder = this.#recorder;
    this.#recorder = undefined;
    await kept;
    recorder?.discard();
  }

  /**
   * Plays a saved game again up to where it was left, and pauses it there.
   * @param {string} key
   * @param {(fraction: number) => void} onProgress
   */
  async resume(key, onProgress) {
    if (!(await this.#flow.start(() => this.#rebuild(key, onProgress)))) return;
    for (const seat of this.#rules.session.seats)
      for (const name of this.#adapter.letGo) this.#rules.send(name, { seat });
    this.#flow.pause();
    this.#flow.wake();
  }

  /**
   * @param {string} key
   * @param {(fraction: number) => void} onProgress
   */
  async #rebuild(key, onProgress) {
    const python = await this.#rules.worker.python;
    const free = await lock(key);
    const saved = free && SavedGame.read(key);
    if (!saved) {
      free?.();
      notice("replays.elsewhere");
      return false;
    }
    const record = saved.takeOver();
    const { opening, target, credited, slowed } = saved.head;
    const session = resumedSession(python, { id: saved.id, target, credited, slowed });
    const recorder = new Recorder(session, this.#recording, { saved, free });
    const refusal = (await python.recall(record)) ?? (await playThrough(() => python.rebuild(), onProgress));
    if (refusal) {
      if (refusal.refused !== "newer") saved.setAside();
      notice(refusal.refused === "newer" ? "record.newer" : "record.damaged");
    }
    if (refusal || !(await this.#adapter.prepare(opening)) || recorder.closed) {
      recorder.release();
      return false;
    }
    this.#recorder = recorder;
    await this.#rules.play(session);
    return !recorder.closed;
  }

  /** @param {Frame<any, any>} frame */
  #take(frame) {
    const { session } = this.#rules;
    if (frame.cut && this.#recorder?.session !== session) {
      this.#recorder?.release();
      this.#recorder = session.autosaves ? new Recorder(session, this.#recording) : undefined;
    }
    this.#recorder?.take(frame);
  }

  #giveUpToOtherTab() {
    closeDialogs();
    this.#flow.toMenu();
    notice("replays.elsewhere");
  }
}
