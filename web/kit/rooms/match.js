import { draftOf, keepDraft } from "./drafts.js";
import { JoinedMatch } from "./joined-match.js";

/** @import { Frame, Stamped } from "../rules/protocol.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Began, CommandBatch, Row } from "./protocol.js" */

/** More than a page can be behind, since it cuts to the present beyond that. */
const LAST_SECONDS = 20;

/**
 * Whether a row of the record is an aside that was sent. The record rounds values, and leaves zeros out.
 * @param {Row} row
 * @param {Row} [aside]
 */
const isSame = (row, aside) =>
  row[2] === aside?.[2] &&
  [3, 4].every((at) => Math.abs(Number(row[at] ?? 0) - Number(aside[at] ?? 0)) < 0.01);

/** A room's match, as the page's transport. The worker's `SharedGame` plays it. */
export class RoomMatch extends JoinedMatch {
  /** @type {Map<unknown, Row>} by seat: this page's asides that the game on screen has not come to */
  asides = new Map();
  /** @type {Row[]} */
  #unsentAsides = [];
  /** @type {CommandBatch[]} */
  #heard = [];
  /** The socket that the latest batch came by. */
  #heardBy = 0;
  /** When its end is due on screen. */
  #due = 0;
  #now = 0;
  #following = false;
  #ended = false;
  #draftOwner;
  #worker;
  #releases;
  #asideNames;
  #atOnce;
  #connection;
  #onDisagreement;

  /**
   * @param {Began} began
   * @param {number} member this page's
   * @param {object} kit
   * @param {import("../rules/rules-worker.js").RulesWorker} kit.worker
   * @param {string[]} kit.releases
   * @param {string[]} [kit.asides]
   * @param {(config: Began["config"]) => boolean} [kit.playsAtOnce]
   * @param {string} kit.code the room's
   * @param {Connection} kit.connection
   * @param {() => void} kit.onDisagreement
   */
  constructor(
    began,
    member,
    { worker, releases, asides = [], playsAtOnce, code, connection, onDisagreement },
  ) {
    super(began, member);
    this.#draftOwner = [code, began.match, began.config.seed, ...this.seats].join(" ");
    this.#worker = worker;
    this.#releases = releases;
    this.#asideNames = asides;
    this.#atOnce = Boolean(playsAtOnce?.(began.config));
    this.#connection = connection;
    this.#onDisagreement = onDisagreement;
  }

  /** The page gives no commands just now. A player's result is their own, whoever made the last move. */
  get watched() {
    return !this.seats.length || (!this.#ended && (this.benched || this.#following));
  }

  get lead() {
    return Math.max(0, this.#due - performance.now()) / 1000;
  }

  /** @param {CommandBatch} batch */
  hear(batch) {
    this.#heard.push(batch);
    for (const row of batch.asides ?? []) this.asides.set(row[1], row);
    this.#heardBy = this.#connection.number;
    this.#due = performance.now() + 1000 * batch.lead;
  }

  async open() {
    const python = await this.#worker.python;
    await python.join(this.config, this.seats, this.#releases, this.#atOnce);
    return this.advance(0, [], draftOf(this.#draftOwner));
  }

  /**
   * @param {number} now
   * @param {Stamped[]} commands
   * @param {import("../rules/protocol.js").Move} [draft] what an earlier page played, and could not send
   * @returns {Promise<Frame>}
   */
  async advance(now, commands, draft) {
    this.#now = now;
    // Nothing is sent by a socket until it has told how far the room has got.
    const connection = this.#heardBy === this.#connection.number ? this.#heardBy : 0;
    const link = {
      heard: this.#heard.splice(0).map((batch) => ({ ...batch })),
      lead: this.lead,
      connection,
      draft,
    };
    const moves = this.#sendAsides(commands, connection);
    const frame = await (await this.#worker.python).share(now, moves, link);
    for (const row of frame.recorded) if (isSame(row, this.asides.get(row[1]))) this.asides.delete(row[1]);
    if (frame.draft) keepDraft(this.#draftOwner, frame.draft);
    if (frame.move && connection === this.#connection.number)
      this.#connection.send({ kind: "move", match: this.began.match, ...frame.move });
    this.held = frame.held;
    this.#following = frame.following;
    this.#ended = Boolean(frame.result);
    if (frame.disagrees) this.#onDisagreement();
    return frame;
  }

  /**
   * @param {Stamped[]} commands
   * @param {number} connection
   * @returns {Stamped[]} the rest
   */
  #sendAsides(commands, connection) {
    const isAside = (/** @type {Stamped} */ [, name]) => this.#asideNames.includes(name);
    for (const [, name, x, y, seat] of commands.filter(isAside)) {
      const row = [0, seat, name, x, y];
      this.asides.set(seat, row);
      this.#unsentAsides = [...this.#unsentAsides.filter((other) => other[1] !== seat), row];
    }
    for (const row of connection ? this.#unsentAsides.splice(0) : [])
      this.#connection.send({ kind: "aside", match: this.began.match, row });
    return commands.filter((command) => !isAside(command));
  }

  async save() {
    return (await this.#worker.python).save(false);
  }

  /** Plays out unseen what is left, when the next match has begun. Gives nothing if its end was shown. */
  async playOut() {
    if (this.#ended) return undefined;
    this.#due = 0;
    return (await this.advance(this.#now + LAST_SECONDS, [])).result;
  }
}
