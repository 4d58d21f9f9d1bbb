import { symbol } from "../../kit/replays/symbols.js";
import { el, mark, textButton, write } from "../../kit/ui/dom.js";
import { iconButton } from "../../kit/ui/icon-button.js";
import { say } from "../../kit/words/language.js";
import { catalogue, colourOf } from "../catalogue.js";
import { glyph } from "../ui/glyphs.js";
import { occupant, standing } from "./names.js";

/** @import { Request, RoomState } from "../../kit/rooms/protocol.js" */

/** One tank's row: who has it, their wins, and what this page may do about it. */
export class SlotRow {
  #name = el("b", { translate: "no" });
  #standing = el("small");
  #wins = el("b");
  #tally = el("span", { class: "tally", role: "img" }, symbol("star"), this.#wins);
  element = el(
    "li",
    { class: "slot" },
    el("i", {}, glyph("tank")),
    el("div", {}, this.#name, this.#standing),
    this.#tally,
  );
  #index;
  #controls;

  /**
   * @param {number} index
   * @param {(request: Request) => void} [send] without it, the row only tells
   */
  constructor(index, send) {
    this.#index = index;
    if (!send) return;
    const levels = catalogue.levels.map((level) =>
      el("option", { value: level, "data-say": `level.${level}` }),
    );
    const bot = el("select", { "data-label": "online.addAi" }, el("option", { value: "" }), ...levels);
    bot.addEventListener("change", () => send({ kind: "fill", slot: index, bot: bot.value }));
    this.#controls = {
      sit: textButton("online.sit", () => send({ kind: "sit", slot: index })),
      watch: textButton("online.watch", () => send({ kind: "sit", slot: -1 })),
      clear: iconButton(symbol("close"), "online.clear", () => send({ kind: "fill", slot: index, bot: "" })),
      bot,
    };
    this.element.append(...Object.values(this.#controls));
  }

  /**
   * @param {import("../../kit/rooms/client.js").RoomClient} client
   * @param {RoomState} room
   */
  show(client, room) {
    const slot = room.slots[this.#index];
    const { person, name, wins } = occupant(room, slot);
    const presence = person ? (person.online ? "online" : "away") : slot.bot ? "ai" : "empty";
    mark(this.element, "data-colour", colourOf(slot.picks.tank));
    mark(this.element, "data-presence", presence);
    write(this.#name, name);
    write(this.#standing, standing(client, room, slot));
    write(this.#wins, wins);
    mark(this.#tally, "aria-label", say("online.wins", { wins }));
    this.#tally.hidden = presence === "empty" || !room.slots.some((one) => occupant(room, one).wins);
    if (!this.#controls) return;
    const { sit, watch, clear, bot } = this.#controls;
    sit.hidden = presence !== "empty";
    watch.hidden = slot.member !== client.you;
    clear.hidden = !client.hosting || !person || !watch.hidden;
    bot.hidden = !client.hosting || Boolean(person);
    bot.value = slot.bot;
    write(bot.options[0], say(slot.bot ? "online.noAi" : "online.addAi"));
  }
}
