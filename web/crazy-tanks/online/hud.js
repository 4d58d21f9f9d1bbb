import { RoomMatch } from "../../kit/rooms/match.js";
import { emotePicker, Feed } from "../../kit/rooms/ui/feed.js";
import { StatusLine } from "../../kit/rooms/ui/status-line.js";
import { el, find, mark, write } from "../../kit/ui/dom.js";
import { notice } from "../../kit/ui/notice.js";
import { say } from "../../kit/words/language.js";
import { isAiming, VOLLEY } from "../catalogue.js";
import { badge, tankName } from "../ui/naming.js";
import { addRoomNews, isPlanning, secondsLeft } from "./room-news.js";

/** @import { Frame, State } from "../catalogue.js" */
/** @import { Request } from "../../kit/rooms/protocol.js" */
/** @import { InRoom } from "../../kit/rooms/room-flow.js" */

const URGENT_SECONDS = 10;

/** What a room adds to the HUD: whose turn it is and for how long, who is connected, and the emotes. */
export class RoomHud {
  #badge = badge(0);
  #whose = el("span");
  #seconds = el("b", { role: "timer" });
  #turn = el("p", { id: "room-turn", class: "card" }, this.#badge, this.#whose, this.#seconds);
  /** The hand-over screen hides the HUD, and the round's timer runs on. */
  #handOverSeconds = el("b", { id: "hand-over-timer", class: "room-only", role: "timer" });
  feed = new Feed();
  #cards = [...document.querySelectorAll("#armour > button")];
  #tags = [...document.querySelectorAll("#tags .tag")];
  /** @type {string[]} by seat */
  #names = [];
  #statusLine;

  /** @param {(request: Request) => void} send */
  constructor(send) {
    this.#statusLine = new StatusLine(send);
    find("#hud").append(
      el(
        "div",
        { id: "room-hud" },
        this.#turn,
        emotePicker(send),
        this.#statusLine.element,
        this.feed.element,
      ),
    );
  }

  /**
   * @param {InRoom} client
   * @param {Frame} frame
   */
  draw(client, frame) {
    const { room, match } = client;
    if (!(match instanceof RoomMatch)) return;
    const { state } = frame;
    addRoomNews(frame, room, match);
    this.#names = state.tanks.map((tank, seat) => match.config.nicknames[seat] || tankName(tank));
    this.#drawTurn(client, state, match.seats.includes(state.seat) && !match.benched);
    this.#drawPresence(room, match);
    this.#statusLine.show(client, this.#names);
  }

  /**
   * @param {InRoom} client
   * @param {State} state
   * @param {boolean} own whether the seat on screen is this page's to play
   */
  #drawTurn(client, state, own) {
    const { tanks, seat } = state;
    const volley = state.turns === VOLLEY;
    const playing = own && isAiming(state);
    this.#turn.hidden = volley && !isPlanning(state);
    this.#badge.hidden = volley && !playing;
    mark(this.#turn, "data-colour", tanks[seat].colour);
    write(this.#badge, seat + 1);
    const all = tanks.filter(({ fate }) => !fate);
    const ready = { ready: all.filter(({ ready }) => ready).length, all: all.length };
    const whose = own ? say("yourTurn") : say("online.turnOf", { name: this.#names[seat] });
    write(this.#whose, volley ? say("online.ready", ready) : whose);
    const left = secondsLeft(client, state);
    for (const clock of [this.#seconds, this.#handOverSeconds])
      write(clock, left === undefined ? "" : Math.ceil(left));
    if (volley && !this.#handOverSeconds.isConnected)
      document.querySelector("#hand-over")?.append(this.#handOverSeconds);
    mark(this.#turn, "data-urgent", playing && left !== undefined && left <= URGENT_SECONDS);
  }

  /**
   * @param {InRoom["room"]} room
   * @param {import("../../kit/rooms/match.js").RoomMatch} match
   */
  #drawPresence(room, match) {
    for (const [index, card] of this.#cards.entries()) {
      const id = match.began.members[index];
      const online = room.members.find((member) => member.id === id)?.online;
      const ai = !id || room.turn?.standIns.includes(index);
      mark(card, "data-presence", ai ? "ai" : online ? "online" : "away");
      mark(card, "data-note", ai ? say("online.aiShort") : online ? "" : say("online.away"));
      mark(
        card,
        "aria-description",
        say(ai ? "online.aiShort" : online ? "online.connected" : "online.away"),
      );
      mark(this.#tags[index], "data-name", match.config.nicknames[index] ?? "");
    }
  }

  /**
   * @param {InRoom} client
   * @param {number} seat
   */
  showTimeout({ match }, seat) {
    const [name, own] = [this.#names[seat], match?.seats.includes(seat)];
    // Without names, no frame has been drawn yet.
    if (!name) return own ? notice("online.youTimedOut") : undefined;
    const words = own ? say("online.youTimedOut") : say("online.timedOut", { name });
    this.feed.showNews(words);
  }
}
