import bundle from "virtual:game/crazy-tanks";
import { RoomClient } from "../../kit/rooms/client.js";
import { codeIn } from "../../kit/rooms/codes.js";
import { forget, keep, leaveAddress, newTicket, ticketFor } from "../../kit/rooms/tickets.js";
import { JoinDialog } from "../../kit/rooms/ui/join-dialog.js";
import { GameSession } from "../../kit/rules/game-session.js";
import { askToDiscard } from "../../kit/ui/ask.js";
import { closeDialogs } from "../../kit/ui/dialogs.js";
import { notice } from "../../kit/ui/notice.js";
import { addWords, onLanguage, say } from "../../kit/words/language.js";
import { LETTING_GO } from "../catalogue.js";
import { RoomHud } from "./hud.js";
import { Lobby } from "./lobby.js";
import { RoomMenus } from "./menus.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";
import "./slot-row.css";
import "./lobby.css";
import "./match.css";

/** @import { RoomMatch } from "../../kit/rooms/match.js" */
/** @import { Ticket } from "../../kit/rooms/tickets.js" */
/** @import { Reason, Request } from "../../kit/rooms/protocol.js" */

addWords({ en, ja, ko, "zh-Hans": zh });

/** Leads the page into a room, through its matches and out again. */
export class Online {
  /** @type {RoomClient | undefined} */
  #client;
  /** @type {RoomMatch | undefined} the one that the page was last given to play */
  #shown;
  /** @type {Ticket | undefined} */
  #tried;
  #title = document.title;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #call;
  #game;
  #server;
  #joinDialog;
  #lobby;
  #hud;
  #menus;

  /**
   * @param {import("../game.js").Game} game
   * @param {string} server its socket's address
   */
  constructor(game, server) {
    this.#game = game;
    this.#server = server;
    const send = (/** @type {Request} */ request) => this.#client?.send(request);
    const leave = () => this.#leave();
    this.#joinDialog = new JoinDialog({
      onEnter: (code, afresh) => this.#enter((!afresh && this.#ticketFor(code)) || newTicket(code)),
      onCancel: () => !this.#client?.room && this.#exit(),
    });
    this.#lobby = new Lobby(game, send, leave);
    this.#hud = new RoomHud(send);
    this.#menus = new RoomMenus(send, { onLeave: leave, onMenu: () => this.#exit() });
    game.replays.rules.listen(({ state }) => this.#client && this.#hud.draw(this.#client, state));
    game.flow.addEventListener("phase", () => this.#follow());
    document.addEventListener("visibilitychange", () => this.#callPlayer());
    onLanguage(() => this.#update());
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
    const { worker } = this.#game.replays.rules;
    const game = { name: bundle.name, editions: bundle.facts.editions, releases: LETTING_GO, worker };
    this.#client = new RoomClient(this.#server, ticket, game, {
      onChange: () => this.#update(),
      onEmote: (emoted) => this.#client && this.#hud.showEmote(this.#client, emoted),
      onTimeout: (seat) => this.#client && this.#hud.showTimeout(this.#client, seat),
      onLimit: () => notice("online.refused.limit"),
      onEnd: (reason) => this.#turnAway(ticket, reason),
    });
    this.#update();
  }

  #update() {
    const client = this.#client;
    const room = client?.room;
    document.body.classList.toggle("in-room", Boolean(room));
    this.#menus.show(client);
    this.#lobby.show(client);
    this.#callPlayer();
    if (!client) return;
    if (!room) return this.#joinDialog.tell(client.status);
    this.#joinDialog.close();
    const { match, ticket } = client;
    if (room.stopped && match) {
      client.match = undefined;
      this.#toMenu();
      notice("online.stopped");
    } else if (match && !match.entered && !this.#game.flow.starting) {
      // A player who was away at the end is shown it, and so gets the replay.
      const unseen = ticket.seen < match.began.match && (match.seat >= 0 || match.lead > 0);
      if (room.turn || unseen) this.#play(match);
    }
  }

  /** @param {RoomMatch} match */
  async #play(match) {
    const { flow, replays } = this.#game;
    match.entered = true;
    const started = flow.start(async () => {
      await replays.adapter.prepare(match.config);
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
    const { rules, library } = this.#game.replays;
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
    if (this.#game.flow.phase !== "result" || !client || !this.#shown || this.#shown !== client.match) return;
    client.ticket.seen = this.#shown.began.match;
    keep(client.ticket);
  }

  /** A hidden tab draws nothing, so this goes by the room's word and not by the frames. */
  #callPlayer() {
    clearTimeout(this.#call);
    document.title = this.#title;
    const { room, match, toldAt = 0 } = this.#client ?? {};
    if (!document.hidden || !room?.turn || room.turn.seat !== match?.seat || match.benched) return;
    this.#call = setTimeout(
      () => {
        document.title = `▶ ${say("yourTurn")} · ${this.#title}`;
      },
      toldAt + 1000 * room.turn.beginsIn - performance.now(),
    );
  }

  /** Gives the seat up for good. */
  async #leave() {
    const client = this.#client;
    const playing = client?.room?.turn && client.match && client.match.seat >= 0;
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

  /** Keeps the seat. */
  #exit(keepsAddress = false) {
    this.#client?.close();
    this.#client = undefined;
    if (!keepsAddress) leaveAddress();
    this.#update();
  }

  #toMenu() {
    if (this.#game.flow.phase === "menu") return;
    this.#game.flow.toMenu();
    closeDialogs();
  }
}
