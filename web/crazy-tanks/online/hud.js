import { emotePicker, Feed } from "../../kit/rooms/ui/feed.js";
import { StatusLine } from "../../kit/rooms/ui/status-line.js";
import { el, find, mark, write } from "../../kit/ui/dom.js";
import { notice } from "../../kit/ui/notice.js";
import { say } from "../../kit/words/language.js";
import { isAiming } from "../catalogue.js";
import { badge, tankName } from "../ui/naming.js";

/** @import { State } from "../catalogue.js" */
/** @import { Request } from "../../kit/rooms/protocol.js" */
/** @import { InRoom } from "../../kit/rooms/room-flow.js" */

const URGENT_SECONDS = 10;

/** What a room adds to the HUD: whose turn it is and for how long, who is connected, and the emotes. */
export class RoomHud {
  #badge = badge(0);
  #whose = el("span");
  #seconds = el("b", { role: "timer" });
  #turn = el("p", { id: "room-turn", class: "card" }, this.#badge, this.#whose, this.#seconds);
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
   * @param {State} state
   */
  draw(client, state) {
    const { room, match, status, toldAt } = client;
    if (!match) return;
    const { tanks, seat } = state;
    this.#names = tanks.map((tank, seat) => match.config.nicknames[seat] || tankName(tank));
    mark(this.#turn, "data-colour", tanks[seat].colour);
    write(this.#badge, seat + 1);
    const own = match.seats.includes(seat) && !match.benched;
    write(this.#whose, own ? say("yourTurn") : say("online.turnOf", { name: this.#names[seat] }));

    const { endsIn } = room.turn?.seat === seat && isAiming(state) && status === "connected" ? room.turn : {};
    const left = endsIn === undefined ? undefined : Math.max(0, endsIn - (performance.now() - toldAt) / 1000);
    write(this.#seconds, left === undefined ? "" : Math.ceil(Math.min(left, Number(room.choices.timer))));
    mark(this.#turn, "data-urgent", own && left !== undefined && left <= URGENT_SECONDS);

    this.#statusLine.show(client, this.#names);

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
