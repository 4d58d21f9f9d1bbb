import { SITE } from "../base/site.js";
import { GameSession } from "../rules/game-session.js";
import { askToDiscard } from "../ui/ask.js";
import { closeDialogs } from "../ui/dialogs.js";
import { notice } from "../ui/notice.js";
import { onLanguage, say } from "../words/language.js";
import { awaitedSeats, RoomClient } from "./client.js";
import { codeIn } from "./codes.js";
import { forget, keep, leaveAddress, newTicket, ticketFor } from "./tickets.js";
import { JoinDialog } from "./ui/join-dialog.js";

/** @import { Match } from "./client.js" */
/** @import { Ticket } from "./tickets.js" */
/** @import { Emoted, Reason, Request, RoomState } from "./protocol.js" */

/** @typedef {RoomClient & {room: RoomState}} InRoom */

/**
 * @typedef {object} RoomActions what a room's screens may do
 * @property {(request: Request) => void} send
 * @property {() => void} onLeave gives the seat up
 * @property {() => void} onMenu goes to the game's own menu, and keeps the seat
 */

/**
 * @typedef {object} RoomScreens a game's lobby, HUD and menus
 * @property {(client?: InRoom) => void} show at each change, and with nothing outside a room
 * @property {(client: InRoom, emoted: Emoted) => void} showEmote
 * @property {(client: InRoom, seat: number) => void} showTimeout
 */

/** Leads the page into a room, through its matches and out again. */
export class RoomFlow {
  /** @type {RoomClient | undefined} */
  #client;
  /** @type {Match | undefined} the one that the page was last given to play */
  #shown;
  /** @type {Ticket | undefined} */
  #tried;
  #title = document.title;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #call;
  #server;
  #game;
  #page;
  #joinDialog;
  #screens;

  /**
   * @param {string} server its socket's address
   * @param {import("./client.js").OnlineGame} game
   * @param {{flow: import("../session/flow.js").Flow<any, any>, replays: import("../replays/replays.js").Replays}} page
   * @param {(actions: RoomActions) => RoomScreens} makeScreens
   */
  constructor(server, game, page, makeScreens) {
    this.#server = server;
    this.#game = game;
    this.#page = page;
    this.#joinDialog = new JoinDialog({
      onEnter: (code, afresh) => this.#enter((!afresh && this.#ticketFor(code)) || newTicket(code)),
      onCancel: () => !this.#client?.room && this.#exit(),
    });
    this.#screens = makeScreens({
      send: (request) => this.#client?.send(request),
      onLeave: () => this.#leave(),
      onMenu: () => this.#exit(),
    });
    page.flow.addEventListener("phase", () => this.#follow());
    document.addEventListener("visibilitychange", () => this.#callPlayer());
    onLanguage(() => this.#update());
  }

  /** The client, once its room has let it in. */
  get inside() {
    return this.#client?.room && /** @type {InRoom} */ (this.#client);
  }

  /** @param {string} [asked] a room's code, from a link */
  open(asked) {
    const code = asked && codeIn(`room=${asked}`);
    const ticket = code && ticketFor(code);
    this.#joinDialog.open(code, !ticket);
    if (ticket) this.#enter(ticket);
  }

  /**
   * A try that was given up may have taken a seat all the same, so the next one has its secret.
   * @param {string} code
   */
  #ticketFor(code) {
    return ticketFor(code) ?? (this.#tried?.code === code && !this.#tried.used ? this.#tried : undefined);
  }

  /** @param {Ticket} ticket */
  #enter(ticket) {
    this.#tried = ticket;
    this.#client?.close();
    this.#client = new RoomClient(this.#server, ticket, this.#game, {
      onChange: () => this.#update(),
      onEmote: (emoted) => this.inside && this.#screens.showEmote(this.inside, emoted),
      onTimeout: (seat) => this.inside && this.#screens.showTimeout(this.inside, seat),
      onLimit: () => notice("online.refused.limit"),
      onEnd: (reason, game) => (game ? this.#leadTo(game, ticket.code) : this.#turnAway(ticket, reason)),
    });
    this.#update();
  }

  #update() {
    const client = this.#client;
    const room = client?.room;
    document.body.classList.toggle("in-room", Boolean(room));
    this.#screens.show(this.inside);
    this.#callPlayer();
    if (!client) return;
    if (!room) return this.#joinDialog.tell(client.status);
    this.#joinDialog.close();
    const { match, ticket } = client;
    if (room.stopped && match) {
      client.match = undefined;
      this.#toMenu();
      notice("online.stopped");
    } else if (match && !match.entered && !this.#page.flow.starting) {
      // A player who was away at the end is shown it, and so gets the replay.
      const unseen = ticket.seen < match.began.match && (match.seats.length > 0 || match.lead > 0);
      if (room.turn || unseen) this.#play(match);
    }
  }

  /** @param {Match} match */
  async #play(match) {
    const { flow, replays } = this.#page;
    match.entered = true;
    const started = flow.start(async () => {
      if (!(await replays.adapter.prepare(match.config))) return false;
      await this.#keepLastReplay();
      if (this.#client?.match !== match) return false;
      this.#shown = match;
      const id = `room-${match.config.seed}-${match.began.match}`;
      await replays.rules.play(new GameSession("room", match, { id }));
      return this.#client?.match === match;
    });
    closeDialogs();
    await started;
    this.#update();
  }

  /** For a page that has not shown a match's end by the time that the next begins. */
  async #keepLastReplay() {
    const { rules, library } = this.#page.replays;
    const last = this.#shown;
    const { session } = rules;
    if (!last || session.transport !== last) return;
    // No frame is asked for meanwhile.
    await rules.play(new GameSession("none"));
    const result = await last.playOut();
    if (result) await library.keep(session, result, await last.save());
  }

  #follow() {
    const client = this.#client;
    // A match that began while a replay was opening is taken up now.
    if (client?.match?.entered === false) this.#update();
    if (this.#page.flow.phase !== "result" || !client || !this.#shown || this.#shown !== client.match) return;
    client.ticket.seen = this.#shown.began.match;
    keep(client.ticket);
  }

  /** A hidden tab draws nothing, so this goes by the room's word and not by the frames. */
  #callPlayer() {
    clearTimeout(this.#call);
    document.title = this.#title;
    const { room, match, toldAt = 0 } = this.#client ?? {};
    if (!document.hidden || !room?.turn || !match || match.benched) return;
    if (!awaitedSeats(room.turn).some((seat) => match.seats.includes(seat))) return;
    this.#call = setTimeout(
      () => {
        document.title = `▶ ${say("online.yourTurn")} · ${this.#title}`;
      },
      toldAt + 1000 * room.turn.beginsIn - performance.now(),
    );
  }

  /** Gives the seat up for good. */
  async #leave() {
    const client = this.#client;
    const playing = client?.room?.turn && client.match?.seats.length;
    if (!client || (playing && !(await askToDiscard("online.leave")))) return;
    // Without a socket the room never hears of it, so the way back to the seat is kept.
    if (client.status === "connected") forget(client.ticket);
    client.send({ kind: "leave" });
    this.#exit();
    this.#toMenu();
  }

  /**
   * @param {Ticket} ticket
   * @param {Reason} reason
   */
  #turnAway(ticket, reason) {
    const inside = this.#client?.room;
    if (reason === "no-room" || reason === "over") forget(ticket);
    this.#exit(reason === "elsewhere" || reason === "edition");
    if (inside) this.#toMenu();
    this.#joinDialog.refuse(reason, ticket.code);
  }

  /**
   * For a code that is another game's. A site with only this one offers the room server's own page.
   * @param {string} game
   * @param {string} code
   */
  #leadTo(game, code) {
    this.#exit();
    const page = `${encodeURIComponent(game)}/?room=${code}`;
    if (document.querySelector(".all-games")) location.assign(SITE + page);
    else this.#joinDialog.offerLink(new URL(page, this.#server.replace(/^ws/, "http")).href);
  }

  /** Keeps the seat. */
  #exit(keepsAddress = false) {
    this.#client?.close();
    this.#client = undefined;
    if (!keepsAddress) leaveAddress();
    this.#update();
  }

  #toMenu() {
    if (this.#page.flow.phase === "menu") return;
    this.#page.flow.toMenu();
    closeDialogs();
  }
}
