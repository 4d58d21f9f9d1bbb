import { Connection } from "./connection.js";
import { RoomMatch } from "./match.js";
import { keep, nickname } from "./tickets.js";

/** @import { Ticket } from "./tickets.js" */
/** @import { Began, Emoted, News, Picks, Reason, Request, RoomState, Row, TurnState } from "./protocol.js" */

/** @typedef {RoomMatch | import("./live/match.js").LiveMatch} Match */

/** rooms/protocol.py's. */
const VERSION = 2;

/**
 * @typedef {object} OnlineGame what a room's client needs of the page's game
 * @property {string} name
 * @property {string[]} editions those that its rules can play
 * @property {string[]} releases the commands that let go of whatever a seat's player was holding
 * @property {import("../rules/rules-worker.js").RulesWorker} worker
 * @property {number} slots the most that its lobby has
 * @property {string[]} bots those that a host may seat
 * @property {(bot: string) => string} botWords gives the key of a bot's name
 * @property {(picks: Picks) => string} nameOf for a player without a nickname
 * @property {(picks: Picks, slot: number) => string} colourOf
 * @property {(began: Began, member: number, kit: {connection: Connection, onDisagreement: () => void}) => Match} [makeMatch]
 *   for a game that is not played in turns
 * @property {boolean} [sharesDevices] several people may play from one page
 * @property {string[]} [asides] the commands that nobody waits for, to which the room gives their ticks
 * @property {(config: {setup: unknown}) => boolean} [playsAtOnce] whether a match is played in volleys
 */

/**
 * @typedef {object} Handlers
 * @property {() => void} onChange
 * @property {(emoted: Emoted) => void} onEmote
 * @property {(seat: number) => void} onTimeout the timer has passed that seat's turn
 * @property {() => void} onLimit the server has refused to start a match
 * @property {(reason: Reason, game?: string) => void} onEnd the room will not have this page, and may be of another game
 */

/** @param {TurnState} turn */
export const awaitedSeats = ({ seat, awaited }) => awaited ?? [seat];

/** This page's stay in one room: what it knows of it, through any number of sockets. */
export class RoomClient {
  /** @type {RoomState | undefined} */
  room;
  /** When that was told. */
  toldAt = 0;
  you = 0;
  /** @type {Match | undefined} the latest */
  match;
  /** @type {"connecting" | "connected" | "lost" | "waiting"} */
  status = "connecting";
  /** @type {((drawn: import("./protocol.js").Drawn) => void) | undefined} */
  onDrawn;
  /** @type {Row[][]} the start of a long record, until its end has come */
  #parts = [];
  #handlers;
  #connection;

  /**
   * @param {string} server
   * @param {Ticket} ticket without a code, it makes a room
   * @param {OnlineGame} game
   * @param {Handlers} handlers
   */
  constructor(server, ticket, game, handlers) {
    this.ticket = ticket;
    this.game = game;
    this.#handlers = handlers;
    this.#connection = new Connection(server, {
      hello: () => ({
        kind: "hello",
        version: VERSION,
        game: game.name,
        editions: game.editions,
        room: ticket.code,
        secret: ticket.secret,
        nickname: nickname(),
      }),
      onNews: (news) => this.#take(news),
      onLost: () => this.#show(this.status === "waiting" ? "waiting" : "lost"),
    });
  }

  get hosting() {
    return this.room?.host === this.you;
  }

  /** @param {Request} request */
  send(request) {
    this.#connection.send(request);
  }

  close() {
    this.#connection.close();
  }

  /** @param {News} news */
  #take(news) {
    if (news.kind === "welcome") {
      this.you = news.you;
      this.ticket.code = news.room;
    } else if (news.kind === "began") this.#begin(news);
    else if (news.kind === "record") this.#parts.push(news.rows);
    else if (news.kind === "batch")
      this.match?.hear({ ...news, rows: [...this.#parts.splice(0), news.rows].flat() });
    else if (news.kind === "emoted") this.#handlers.onEmote(news);
    else if (news.kind === "drawn") this.onDrawn?.(news);
    else if (news.kind === "refused") this.#refused(news);
    else if (news.kind === "room") this.#update(news);
  }

  /** @param {Began} began */
  #begin(began) {
    this.#parts = [];
    if (this.match?.is(began)) return;
    const kit = { connection: this.#connection, onDisagreement: () => this.#handlers.onEnd("edition") };
    this.match =
      this.game.makeMatch?.(began, this.you, kit) ??
      new RoomMatch(began, this.you, { ...this.game, ...kit, code: this.ticket.code });
  }

  /** @param {RoomState} room */
  #update(room) {
    const [before, own] = [this.room?.turn, this.match?.seats[0] ?? -1];
    // A new page still says what became of its own seat's turns while it was away.
    const known = (/** @type {number} */ seat) =>
      before?.timeouts[seat] ?? (seat === own ? (this.ticket.timeouts ?? 0) : Infinity);
    const timedOut = room.turn?.timeouts.flatMap((count, seat) => (count > known(seat) ? [seat] : [])) ?? [];
    this.ticket.timeouts = room.turn?.timeouts[own];
    if (this.status !== "connected" || room.turn?.seat !== before?.seat) keep(this.ticket);
    [this.room, this.toldAt] = [room, performance.now()];
    if (this.match) this.match.benched = Boolean(room.turn?.standIns.includes(own));
    this.#show("connected");
    for (const seat of timedOut) this.#handlers.onTimeout(seat);
  }

  /** @param {import("./protocol.js").Refused} refused */
  #refused({ reason, game }) {
    if (reason === "waiting") this.#show("waiting");
    else if (reason === "early" || reason === "out-of-order") this.#connection.renew();
    else if (reason === "limit" && this.room) {
      if (this.status === "connected") this.#handlers.onLimit();
    }
    // The room's record and state follow, and put the page right.
    else if (reason === "out-of-turn" || reason === "not-allowed" || reason === "flood") return;
    else this.#handlers.onEnd(reason, game);
  }

  /** @param {RoomClient["status"]} status */
  #show(status) {
    this.status = status;
    this.#handlers.onChange();
  }
}
