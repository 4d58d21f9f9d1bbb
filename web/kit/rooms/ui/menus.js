import { el, find, mark, textButton, write, writeChildren } from "../../ui/dom.js";
import { translate } from "../../words/language.js";
import { emoteRow } from "./emotes.js";
import { occupant, rematchLine, takenSlots, watchersLine } from "./names.js";
import { SlotRow } from "./slot-row.js";
import "./in-match.css";

/** What a room changes in the pause menu and the result. */
export class RoomMenus {
  #watchers = el("p", { class: "watchers" });
  #wishes = el("p", { id: "room-wishes", class: "room-only", role: "status" });
  #tally = el("p", { id: "room-tally", class: "room-only" });

  /**
   * @param {import("../client.js").OnlineGame} game
   * @param {import("../room-flow.js").RoomActions} actions
   */
  constructor(game, { send, onLeave, onMenu }) {
    this.slots = Array.from({ length: game.slots }, (_, index) => new SlotRow(index, game));
    const paused = find("#paused", HTMLDialogElement);
    const emotes = emoteRow((face) => {
      send({ kind: "emote", face });
      paused.close();
    });
    const slots = el("ul", {}, ...this.slots.map(({ element }) => element));
    find("#paused form").after(el("div", { class: "room-only roll" }, slots, this.#watchers, emotes));
    find("#paused form").append(textButton("online.leave", onLeave, { class: "room-only" }));

    // Any answer but `again` and `menu` leads to the menu's screen, which is the room's for now.
    const rematch = el("button", { class: "primary room-only", value: "room", "data-say": "online.rematch" });
    rematch.addEventListener("click", () => send({ kind: "rematch" }));
    find("#result form").prepend(rematch);
    find("#result form").before(this.#tally, this.#wishes);
    for (const dialog of [paused, find("#result")]) {
      dialog.addEventListener("submit", ({ submitter }) => {
        if (submitter?.matches(".in-room [value=menu]")) onMenu();
      });
    }
  }

  /** @param {import("./names.js").Inside} [client] */
  show(client) {
    const room = client?.room;
    mark(find("#paused h2"), "data-say", room ? "online.goesOn" : "paused");
    translate(find("#paused h2"));
    if (!room) return;
    for (const slot of this.slots) slot.show(client);
    write(this.#watchers, watchersLine(client));
    write(this.#wishes, rematchLine(client));
    const scores = takenSlots(room).map((slot) => {
      const { name, wins } = occupant(client, slot);
      return el(
        "span",
        { "data-colour": client.game.colourOf(slot.picks, room.slots.indexOf(slot)) },
        el("small", { translate: "no" }, name),
        el("b", {}, String(wins)),
      );
    });
    writeChildren(this.#tally, el("small", { "data-say": "online.tally" }), ...scores);
  }
}
