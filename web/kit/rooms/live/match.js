import { JoinedMatch } from "../joined-match.js";

/** @import { Remote } from "comlink" */
/** @import { Frame, Stamped } from "../../rules/protocol.js" */
/** @import { Began, CommandBatch } from "../protocol.js" */
/** @import { NetplayBridge } from "./protocol.js" */

/** More than a page can be behind, since it cuts to the present beyond that. */
const LAST_SECONDS = 20;
const AWAY_EVERY_MS = 1000;

/**
 * @typedef {object} LiveKit
 * @property {() => Promise<Remote<NetplayBridge>>} netplay
 * @property {() => boolean} isAway whether a bot is to play, though the page is drawing
 * @property {(done: number) => void} onProgress while the page catches up, and with 1 once it has
 * @property {import("../connection.js").Connection} connection
 * @property {() => void} onDisagreement
 * @property {(file: Uint8Array<ArrayBuffer>) => Promise<Uint8Array<ArrayBuffer>>} amendReplay adds what the rules do not know
 */

/** A room's real-time match, as the page's transport. The worker's `RealTimeGame` plays it. */
export class LiveMatch extends JoinedMatch {
  /** @type {number[]} the people's seats that a bot plays just now */
  standIns = [];
  /** @type {number[] | undefined} while the clock stands, the seats whose pages it waits for */
  awaited;
  #startsAt = -Infinity;
  /** @type {CommandBatch[]} */
  #heard = [];
  /** The socket that has brought the whole record. */
  #heardBy = 0;
  #now = 0;
  #toldAwayAt = -Infinity;
  #ended = false;
  #kit;

  /**
   * @param {Began} began
   * @param {number} member this page's
   * @param {LiveKit} kit
   */
  constructor(began, member, kit) {
    super(began, member);
    this.#kit = kit;
  }

  get watched() {
    return this.seats.length === 0;
  }

  /** Seconds of the latest countdown, which go on below 0. */
  get startsIn() {
    return (this.#startsAt - performance.now()) / 1000;
  }

  /** @param {CommandBatch} batch */
  hear(batch) {
    const { number } = this.#kit.connection;
    if (batch.since === 0) [this.#heardBy, this.#heard] = [number, []];
    if (this.#heardBy !== number) return;
    this.#heard.push(batch);
    this.standIns = batch.standIns ?? [];
    this.awaited = batch.awaited;
    if (batch.startsIn) this.#startsAt = performance.now() + 1000 * batch.startsIn;
    else if (batch.awaited) this.#startsAt = -Infinity;
    // A hidden page draws nothing, so it goes by the room's word.
    const isMissed = this.seats.some(
      (seat) => batch.awaited?.includes(seat) || !this.standIns.includes(seat),
    );
    if (isMissed && performance.now() >= this.#toldAwayAt + AWAY_EVERY_MS) this.leaveIfHidden();
  }

  /** Asks for a bot at once, which silence would do only after seconds. */
  leaveIfHidden() {
    if (!document.hidden || this.watched || this.#ended) return;
    this.#toldAwayAt = performance.now();
    this.#send({ sent: 0, tick: 0, commands: [], away: true });
  }

  async open() {
    await (await this.#kit.netplay()).enter(this.config, this.seats[0] ?? -1);
    return this.advance(0, []);
  }

  /**
   * @param {number} now
   * @param {Stamped[]} commands
   * @returns {Promise<Frame>}
   */
  async advance(now, commands) {
    const { netplay, connection, isAway, onProgress, onDisagreement } = this.#kit;
    const python = await netplay();
    this.#now = now;
    for (let given = commands; ; given = []) {
      const number = this.#heardBy === connection.number ? this.#heardBy : 0;
      const answer = await python.follow(now, given, {
        heard: this.#heard.splice(0).map((batch) => ({ ...batch })),
        connection: number,
        time: performance.now() / 1000,
        away: document.hidden || isAway(),
      });
      onProgress("progress" in answer ? answer.progress : 1);
      if ("progress" in answer) continue;
      if (answer.outgoing && number === connection.number) this.#send(answer.outgoing);
      this.#ended = Boolean(answer.result);
      if (answer.disagrees) onDisagreement();
      return answer;
    }
  }

  async save() {
    return this.#kit.amendReplay(await (await this.#kit.netplay()).save_match());
  }

  /** Plays out unseen what is left, when the next match has begun. Gives nothing if its end was shown. */
  async playOut() {
    if (this.#ended) return undefined;
    // The second frame has compared the first one's end with the room's.
    await this.advance(this.#now + LAST_SECONDS, []);
    return (await this.advance(this.#now, [])).result;
  }

  /** @param {import("./protocol.js").Outgoing} input */
  #send(input) {
    this.#kit.connection.send({ kind: "input", match: this.began.match, ...input });
  }
}
