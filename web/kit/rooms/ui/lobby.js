import { el, find, textButton, write } from "../../ui/dom.js";
import { say } from "../../words/language.js";
import { invitation } from "./invitation.js";
import { memberName, rematchLine, takenSlots, watchersLine } from "./names.js";
import { SlotRow } from "./slot-row.js";
import "./lobby.css";

/** @import { InRoom, RoomActions } from "../room-flow.js" */

/**
 * A room between matches, in the menu's place. A game lays out `#invitation`, `#crew`, `#terms` and `#room-go`,
 * and adds its own controls to `terms` and to each of `slots`.
 */
export class RoomLobby {
  terms = el("section", { id: "terms" });
  #code = "";
  #invitation = el("section", { id: "invitation", class: "card" });
  #watchers = el("p", { class: "watchers" });
  #note = el("p", { class: "note", role: "status" });
  #loading = find("#loading");
  /** Keeps the loading bar's place in the menu. */
  #loadingPlace = new Comment();
  #start;
  #go;

  /**
   * @param {import("../client.js").OnlineGame} game
   * @param {RoomActions} actions
   * @param {string} startWords the key of the start button's
   */
  constructor(game, { send, onLeave }, startWords) {
    this.slots = Array.from({ length: game.slots }, (_, index) => new SlotRow(index, game, send));
    this.#start = textButton(startWords, () => send({ kind: "start" }), {
      id: "start-room",
      class: "primary",
    });
    const rows = el("ul", {}, ...this.slots.map(({ element }) => element));
    const crew = el("section", { id: "crew" }, rows, this.#watchers);
    this.#go = el("div", { id: "room-go" }, this.#note, this.#start, textButton("online.leave", onLeave));
    find("#menu").append(el("div", { id: "lobby" }, this.#invitation, crew, this.terms, this.#go));
  }

  /**
   * @param {InRoom} [client]
   * @param {string} [objection] the game's own reason why these slots make no match
   */
  show(client, objection = "") {
    this.#placeLoadingBar(Boolean(client));
    if (!client) return;
    const { room, ticket } = client;
    if (this.#code !== ticket.code) {
      this.#code = ticket.code;
      this.#invitation.replaceChildren(...invitation(this.#code));
    }
    for (const slot of this.slots) slot.show(client);
    write(this.#watchers, watchersLine(client));
    const obstacle = obstacleFor(client) || objection;
    const watching = room.slots.some(({ member }) => member === client.you) ? "" : say("online.watching");
    const notes = [room.stopped && say("online.stopped"), watching, obstacle || rematchLine(client)];
    write(this.#note, notes.filter(Boolean).join(" "));
    this.#start.hidden = !client.hosting;
    this.#start.disabled = Boolean(obstacle);
  }

  /**
   * A link leads here while the game is still loading.
   * @param {boolean} inRoom
   */
  #placeLoadingBar(inRoom) {
    if (inRoom === this.#go.contains(this.#loading)) return;
    if (!inRoom) return this.#loadingPlace.replaceWith(this.#loading);
    this.#loading.replaceWith(this.#loadingPlace);
    this.#go.append(this.#loading);
  }
}

/**
 * Why this page cannot start a match just now.
 * @param {InRoom} client
 */
function obstacleFor(client) {
  const { room, status, hosting } = client;
  const taken = takenSlots(room);
  if (status !== "connected") return say(`online.status.${status}`);
  if (room.turn) return say("online.starting");
  if (!hosting) return say("online.hostStarts", { name: memberName(client, room.host) });
  if (taken.length < 2) return say("online.needRival");
  return taken.some(({ member }) => member) ? "" : say("online.needPerson");
}
