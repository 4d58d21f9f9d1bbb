import { emoteRow } from "../../kit/rooms/emotes.js";
import { el, find, mark, textButton, write } from "../../kit/ui/dom.js";
import { translate } from "../../kit/words/language.js";
import { catalogue, colourOf } from "../catalogue.js";
import { occupant, takenChairs, watchersLine } from "./names.js";
import { SlotRow } from "./slot-row.js";

/** What a room changes in the pause menu and the result. */
export class RoomMenus {
  #chairs = catalogue.tanks.map((_, index) => new SlotRow(index));
  #watchers = el("p", { class: "watchers" });
  #tally = el("p", { id: "room-tally", class: "room-only" });

  /**
   * @param {(request: import("../../kit/rooms/protocol.js").Request) => void} send
   * @param {{onLeave: () => void, onMenu: () => void}} handlers
   */
  constructor(send, { onLeave, onMenu }) {
    const paused = find("#paused", HTMLDialogElement);
    const emotes = emoteRow((face) => {
      send({ kind: "emote", face });
      paused.close();
    });
    const chairs = el("ul", {}, ...this.#chairs.map(({ element }) => element));
    find("#paused form").after(el("div", { class: "room-only roll" }, chairs, this.#watchers, emotes));
    find("#paused form").append(textButton("online.leave", onLeave, { class: "room-only" }));

    // Any answer but `again` and `menu` leads to the menu's screen, which is the room's for now.
    const rematch = el("button", { class: "primary room-only", value: "room", "data-say": "online.rematch" });
    find("#result form").prepend(rematch);
    find("#result form").before(this.#tally);
    for (const dialog of [paused, find("#result")]) {
      dialog.addEventListener("submit", ({ submitter }) => {
        if (submitter?.matches(".in-room [value=menu]")) onMenu();
      });
    }
  }

  /** @param {import("../../kit/rooms/client.js").RoomClient} [client] */
  show(client) {
    const room = client?.room;
    mark(find("#paused h2"), "data-say", room ? "online.goesOn" : "paused");
    translate(find("#paused h2"));
    if (!room) return;
    for (const chair of this.#chairs) chair.show(client, room);
    write(this.#watchers, watchersLine(room));
    const scores = takenChairs(room).map((chair) => {
      const { name, wins } = occupant(room, chair);
      return el(
        "span",
        { "data-colour": colourOf(chair.tank) },
        el("small", {}, name),
        el("b", {}, String(wins)),
      );
    });
    this.#tally.replaceChildren(el("small", { "data-say": "online.tally" }), ...scores);
  }
}
