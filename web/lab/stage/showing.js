import { Playback } from "../../kit/replays/viewer/playback.js";
import { Decisions } from "./decisions.js";
import { ignoreAbort } from "./game-frame.js";
import { answersOf } from "./judge.js";

/** @import { Batch, Mistake, Request } from "../types.js" */
/** @import { GameFrame } from "./game-frame.js" */
/** @import { Judgement } from "./protocol.js" */

/** An ending is drawn for this long. After that, the picture costs nothing while the bot is edited. */
const ENDING_MS = 4000;

/** One run on the stage. The trusted rules play ahead as its batches come, and the picture follows them. */
export class Showing {
  decisions = new Decisions();
  /** @type {Playback | undefined} once its first picture is there */
  playback;
  /** @type {Judgement | undefined} of as much as has been played ahead */
  reached;
  /** @type {Mistake | undefined} */
  mistake;
  /** @type {Batch[]} that the rules have not been given yet */
  #batches = [];
  #leading = false;
  #closed = false;
  /** @type {number | undefined} */
  #endedAt;
  #frame;
  #onChange;

  /**
   * @param {GameFrame} frame
   * @param {Request} request
   * @param {Promise<unknown>} turn settles once the last showing has no more to ask of the worker
   * @param {() => void} onChange
   */
  constructor(frame, request, turn, onChange) {
    this.request = request;
    this.#frame = frame;
    this.#onChange = onChange;
    this.begun = frame.whileOpen(turn.then(() => this.#begin())).catch(ignoreAbort);
  }

  /** @param {Batch} batch */
  feed(batch) {
    this.decisions.add(batch.decisions);
    this.mistake = batch.mistake;
    this.#batches.push(batch);
    this.#lead();
  }

  /** Resolves once it has no more to ask of the worker. */
  async close() {
    this.#closed = true;
    await this.begun;
    await this.#frame.whileOpen(this.playback?.settled ?? Promise.resolve()).catch(ignoreAbort);
  }

  /**
   * @param {number} stamp
   * @returns {boolean} whether the picture is moving
   */
  advance(stamp) {
    const { playback } = this;
    if (!playback) return false;
    const running = playback.advance(stamp);
    this.#endedAt = playback.ended ? (this.#endedAt ?? stamp) : undefined;
    return running && stamp - (this.#endedAt ?? Infinity) < (this.reached?.outcome ? ENDING_MS : 0);
  }

  async #begin() {
    const { replays, python } = await this.#frame.ready;
    if (this.#closed) return;
    this.config = await python.stage(this.request.config);
    if (!(await replays.adapter.prepare(this.config)) || this.#closed) return;
    const playback = new Playback(replays, python, 0);
    playback.growing = true;
    const begin = () => playback.seek(0).then(() => true);
    if (replays.flow.phase === "watching") await begin();
    else await replays.flow.watch(begin, (stamp) => this.#frame.advance(stamp));
    this.playback = playback;
    this.#lead();
  }

  async #lead() {
    const { playback } = this;
    if (this.#leading || !playback) return;
    this.#leading = true;
    const { python } = await this.#frame.ready;
    let [more, done] = [false, false];
    while (!this.#closed && (more || this.#batches.length > 0)) {
      for (const batch of this.#batches.splice(0)) {
        python.feed(answersOf(batch.decisions), batch.until);
        done = batch.done;
      }
      ({ more, reached: this.reached } = await python.lead(this.#frame.stretch));
      playback.length = this.reached.ticks;
      playback.growing = (more || !done) && !this.reached.outcome;
      this.#onChange();
    }
    this.#leading = false;
  }
}
