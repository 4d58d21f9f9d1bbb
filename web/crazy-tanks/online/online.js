import { addWords, onLanguage, say } from "../../kit/language.js";
import { askToDiscard } from "../../kit/ui/ask.js";
import { closeDialogs } from "../../kit/ui/dialogs.js";
import { notice } from "../../kit/ui/notice.js";
import { Door } from "./door.js";
import { RoomHud } from "./hud.js";
import { Lobby } from "./lobby.js";
import { forget, keep, leaveAddress, newTicket, ticketFor } from "./memory.js";
import { RoomSheets } from "./sheets.js";
import { Visit } from "./visit.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";
import "./door.css";
import "./chair.css";
import "./lobby.css";
import "./match.css";

/** @import { RoomMatch } from "./match.js" */
/** @import { Ticket } from "./memory.js" */
/** @import { Reason, Request } from "./protocol.js" */

addWords({ en, ja, ko, "zh-Hans": zh });

/** Leads the page into a room, through its matches and out again. */
export class Online {
  /** @type {Visit | undefined} */
  #visit;
  /** @type {RoomMatch | undefined} the one that the page was last given to play */
  #shown;
  #title = document.title;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #call;
  #game;
  #server;
  #door;
  #lobby;
  #hud;
  #sheets;

  /**
   * @param {import("../game.js").Game} game
   * @param {string} server its socket's address
   */
  constructor(game, server) {
    this.#game = game;
    this.#server = server;
    const send = (/** @type {Request} */ request) => this.#visit?.send(request);
    const leave = () => this.#leave();
    this.#door = new Door({
      onEnter: (code, afresh) => this.#enter((!afresh && ticketFor(code)) || newTicket(code)),
      onCancel: () => !this.#visit?.room && this.#exit(),
    });
    this.#lobby = new Lobby(game, send, leave);
    this.#hud = new RoomHud(send);
    this.#sheets = new RoomSheets(send, { onLeave: leave, onMenu: () => this.#exit() });
    game.replays.rules.listen(({ state }) => this.#visit && this.#hud.draw(this.#visit, state));
    game.flow.addEventListener("phase", () => this.#follow());
    document.addEventListener("visibilitychange", () => this.#callPlayer());
    onLanguage(() => this.#update());
  }

  /** @param {string} [asked] a room's code, from a link */
  open(asked) {
    const code = asked?.toUpperCase();
    const ticket = code && ticketFor(code);
    this.#door.open(code, !ticket);
    if (ticket) this.#enter(ticket);
  }

  /** @param {Ticket} ticket */
  #enter(ticket) {
    this.#visit?.close();
    this.#visit = new Visit(this.#server, ticket, this.#game.replays.rules.worker, {
      onChange: () => this.#update(),
      onEmote: (emoted) => this.#visit && this.#hud.showEmote(this.#visit, emoted),
      onEnd: (reason) => this.#turnAway(ticket, reason),
    });
    this.#update();
  }

  #update() {
    const visit = this.#visit;
    const room = visit?.room;
    document.body.classList.toggle("in-room", Boolean(room));
    this.#sheets.show(visit);
    this.#lobby.show(visit);
    this.#callPlayer();
    if (!visit) return;
    if (!room) return this.#door.tell(visit.status);
    this.#door.close();
    const { match, ticket } = visit;
    if (room.stopped && match) {
      visit.match = undefined;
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
      if (this.#visit?.match !== match) return false;
      this.#shown = match;
      await replays.rules.play(match);
      return this.#visit?.match === match;
    });
    closeDialogs();
    await started;
    this.#update();
  }

  /** For a page that has not shown a match's end by the time that the next begins. */
  async #keepLastReplay() {
    const { rules, library } = this.#game.replays;
    const last = this.#shown;
    if (!last || rules.transport !== last) return;
    // No frame is asked for meanwhile.
    rules.transport = undefined;
    const result = await last.playOut();
    if (result) await library.keep(result.digest, { opening: rules.config, result, file: await last.save() });
  }

  #follow() {
    const visit = this.#visit;
    // A match that began while a replay was opening is taken up now.
    if (visit?.match?.entered === false) this.#update();
    if (this.#game.flow.phase !== "result" || !visit || !this.#shown || this.#shown !== visit.match) return;
    visit.ticket.seen = this.#shown.began.match;
    keep(visit.ticket);
  }

  /** A hidden tab draws nothing, so this goes by the room's word and not by the frames. */
  #callPlayer() {
    clearTimeout(this.#call);
    document.title = this.#title;
    const { room, match, toldAt = 0 } = this.#visit ?? {};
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
    const visit = this.#visit;
    const playing = visit?.room?.turn && visit.match && visit.match.seat >= 0;
    if (!visit || (playing && !(await askToDiscard("online.leave")))) return;
    // Without a socket the room never hears of it, so the way back to the seat is kept.
    if (visit.status === "connected") forget(visit.ticket);
    visit.send({ kind: "leave" });
    this.#exit();
    this.#toMenu();
  }

  /**
   * @param {Ticket} ticket
   * @param {Reason} reason
   */
  #turnAway(ticket, reason) {
    const inside = this.#visit?.room;
    if (reason === "no-room" || reason === "over") forget(ticket);
    this.#exit(reason === "elsewhere" || reason === "edition");
    if (inside) this.#toMenu();
    this.#door.refuse(reason, ticket.code);
  }

  /** Keeps the seat. */
  #exit(keepsAddress = false) {
    this.#visit?.close();
    this.#visit = undefined;
    if (!keepsAddress) leaveAddress();
    this.#update();
  }

  #toMenu() {
    if (this.#game.flow.phase === "menu") return;
    this.#game.flow.toMenu();
    closeDialogs();
  }
}
