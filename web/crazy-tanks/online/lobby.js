import { invitation } from "../../kit/rooms/ui/invitation.js";
import { memberName, rematchLine, takenSlots, watchersLine } from "../../kit/rooms/ui/names.js";
import { SlotRow } from "../../kit/rooms/ui/slot-row.js";
import { el, find, mark, textButton, write } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { ANY_ISLAND, catalogue, HUMAN } from "../catalogue.js";
import { glyph } from "../ui/glyphs.js";

/** @import { Choices, RoomState } from "../../kit/rooms/protocol.js" */
/** @import { InRoom } from "../../kit/rooms/room-flow.js" */

/** Seconds for a turn, as the server offers them. */
const TIMERS = [45, 90, 0];

/** A room between matches. It takes the place of the menu's panels, and stands its tanks on the menu's island. */
export class Lobby {
  /** @type {RoomState | undefined} */
  #room;
  #code = "";
  #invitation = el("section", { id: "invitation", class: "card" });
  #watchers = el("p", { class: "watchers" });
  #note = el("p", { class: "note", role: "status" });
  /** @type {((choices: Choices, hosting: boolean) => void)[]} */
  #updates = [];
  #game;
  #send;
  #slots;
  #start;
  #go;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("../../kit/rooms/client.js").OnlineGame} tanks
   * @param {import("../../kit/rooms/room-flow.js").RoomActions} actions
   */
  constructor(game, tanks, { send, onLeave }) {
    this.#game = game;
    this.#send = send;
    this.#slots = Array.from({ length: tanks.slots }, (_, index) => new SlotRow(index, tanks, send));
    for (const { emblem } of this.#slots) emblem.append(glyph("tank"));
    this.#start = textButton("start", () => send({ kind: "start" }), { id: "start-room", class: "primary" });
    const terms = el(
      "section",
      { id: "terms" },
      this.#islands(),
      this.#row("rules", catalogue.ruleSets, (rules) =>
        rules === "classic" ? "online.classic" : `rules.${rules}`,
      ),
      this.#row("timer", TIMERS, (timer) => `online.timer.${timer}`),
    );
    const crew = el(
      "section",
      { id: "crew" },
      el("ul", {}, ...this.#slots.map(({ element }) => element)),
      this.#watchers,
    );
    this.#go = el("div", { id: "room-go" }, this.#note, this.#start, textButton("online.leave", onLeave));
    find("#menu").append(el("div", { id: "lobby" }, this.#invitation, crew, terms, this.#go));
  }

  /** @param {InRoom} [client] */
  show(client) {
    const room = client?.room;
    this.#stage(room);
    // A link leads here while the game is still loading.
    if (!room !== !this.#room) (room ? this.#go : find("#menu .setup")).append(find("#loading"));
    this.#room = room;
    if (!room) return;
    if (this.#code !== client.ticket.code) {
      this.#code = client.ticket.code;
      this.#invitation.replaceChildren(...invitation(this.#code));
    }
    for (const slot of this.#slots) slot.show(client);
    for (const update of this.#updates) update(room.choices, client.hosting);
    write(this.#watchers, watchersLine(client));
    const obstacle = this.#obstacle(client, room);
    const watching = room.slots.some(({ member }) => member === client.you) ? "" : say("online.watching");
    const notes = [room.stopped && say("online.stopped"), watching, obstacle || rematchLine(client)];
    write(this.#note, notes.filter(Boolean).join(" "));
    this.#start.hidden = !client.hosting;
    this.#start.disabled = Boolean(obstacle);
  }

  /**
   * Why this page cannot start a match just now.
   * @param {InRoom} client
   * @param {RoomState} room
   */
  #obstacle(client, room) {
    const taken = takenSlots(room);
    if (client.status !== "connected") return say(`online.status.${client.status}`);
    if (room.turn) return say("online.starting");
    if (!client.hosting) return say("online.hostStarts", { name: memberName(client, room.host) });
    if (taken.length < 2) return say("online.needRival");
    return taken.some(({ member }) => member) ? "" : say("online.needPerson");
  }

  /** @param {RoomState} [room] */
  #stage(room) {
    const taken = room ? takenSlots(room) : [];
    const seats = taken.map(({ picks, bot }) => ({ tank: picks.tank, player: bot || HUMAN }));
    const setup = { island: String(room?.choices.island), rules: String(room?.choices.rules) };
    this.#game.poster = room && { seats, setup };
    const isNew = (/** @type {typeof taken[number]} */ slot) => {
      const was = this.#room?.slots[room?.slots.indexOf(slot) ?? 0];
      return was && (was.member !== slot.member || was.bot !== slot.bot);
    };
    if (taken.some(isNew)) this.#game.salute(taken.findIndex(isNew));
  }

  /** @param {Choices} choices */
  #choose(choices) {
    this.#send({ kind: "choose", choices });
  }

  #islands() {
    const options = [ANY_ISLAND, ...catalogue.islands].map((island) =>
      el("option", { value: island, "data-say": `island.${island}` }),
    );
    const select = el("select", { "data-label": "island" }, ...options);
    select.addEventListener("change", () => this.#choose({ island: select.value }));
    this.#updates.push(({ island }, hosting) => Object.assign(select, { value: island, disabled: !hosting }));
    return el("div", { class: "choice" }, el("span", { "data-say": "island" }), select);
  }

  /**
   * @param {string} name
   * @param {Choices[string][]} options
   * @param {(option: Choices[string]) => string} words gives their key
   */
  #row(name, options, words) {
    const buttons = options.map((option) => {
      const choice = textButton(words(option), () => this.#choose({ [name]: option }));
      this.#updates.push((choices, hosting) => {
        mark(choice, "aria-pressed", choices[name] === option);
        choice.disabled = !hosting;
      });
      return choice;
    });
    const title = `online.${name}`;
    return el(
      "div",
      { class: "choice", role: "group", "data-label": title },
      el("span", { "data-say": title }),
      el("div", {}, ...buttons),
    );
  }
}
