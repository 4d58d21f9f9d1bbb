import { Connection } from "./connection.js";
import { RoomMatch } from "./match.js";
import { keep, nickname } from "./tickets.js";

/** @import { Ticket } from "./tickets.js" */
/** @import { Emoted, News, Reason, Request, RoomState } from "./protocol.js" */

/** rooms/protocol.py's. */
const VERSION = 1;

/**
 * @typedef {object} OnlineGame what a room's client needs of the page's game
 * @property {string[]} editions those that its rules can play
 * @property {string[]} releases the commands that let go of whatever a seat's player was holding
 * @property {import("../rules/rules-worker.js").RulesWorker} worker
 */

/**
 * @typedef {object} Handlers
 * @property {() => void} onChange
 * @property {(emoted: Emoted) => void} onEmote
 * @property {(reason: Reason) => void} onEnd the room will not have this page
 */

/** This page's stay in one room: what it knows of it, through any number of sockets. */
export class RoomClient {
  /** @type {RoomState | undefined} */
  room;
  /** When that was told. */
  toldAt = 0;
  you = 0;
  /** @type {RoomMatch | undefined} the latest */
  match;
  /** @type {"connecting" | "connected" | "lost" | "waiting"} */
  status = "connecting";
  #game;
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
    this.#game = game;
    this.#handlers = handlers;
    this.#connection = new Connection(server, {
      hello: () => ({
        kind: "hello",
        version: VERSION,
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
    } else if (news.kind === "began" && !this.match?.is(news)) {
      this.match = new RoomMatch(news, this.you, {
        ...this.#game,
        connection: this.#connection,
        onDisagreement: () => this.#handlers.onEnd("edition"),
      });
    } else if (news.kind === "stretch") this.match?.hear(news);
    else if (news.kind === "emoted") this.#handlers.onEmote(news);
    else if (news.kind === "refused") this.#refused(news.reason);
    else if (news.kind === "room") {
      if (this.status !== "connected" || news.turn?.seat !== this.room?.turn?.seat) keep(this.ticket);
      [this.room, this.toldAt] = [news, performance.now()];
      if (this.match) this.match.benched = Boolean(news.turn?.standIns.includes(this.match.seat));
      this.#show("connected");
    }
  }

  /** @param {Reason} reason */
  #refused(reason) {
    const passing = reason === "flood" || (reason === "limit" && this.room);
    if (reason === "waiting") this.#show("waiting");
    else if (reason === "early" || reason === "out-of-order") this.#connection.renew();
    // The room's record and state follow, and put the page right.
    else if (reason === "out-of-turn" || reason === "not-allowed" || passing) return;
    else this.#handlers.onEnd(reason);
  }

  /** @param {RoomClient["status"]} status */
  #show(status) {
    this.status = status;
    this.#handlers.onChange();
  }
}
