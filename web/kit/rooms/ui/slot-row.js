import { symbol } from "../../replays/symbols.js";
import { el, mark, textButton, write } from "../../ui/dom.js";
import { iconButton } from "../../ui/icon-button.js";
import { say } from "../../words/language.js";
import { occupant, slotOf, standing } from "./names.js";
import "./slot-row.css";

/** @import { OnlineGame } from "../client.js" */
/** @import { Request } from "../protocol.js" */

/** One slot's row: who has it, their wins, and what this page may do about it. A game styles it. */
export class SlotRow {
  /** A game fills it with a picture of the slot's picks. */
  emblem = el("i");
  /** A game fills it with the controls for them. */
  picks = el("span", { class: "picks" });
  #name = el("b", { translate: "no" });
  #standing = el("small");
  #wins = el("b");
  #tally = el("span", { class: "tally", role: "img" }, symbol("star"), this.#wins);
  element = el(
    "li",
    { class: "slot" },
    this.emblem,
    el("div", {}, this.#name, this.#standing),
    this.#tally,
    this.picks,
  );
  #index;
  #controls;

  /**
   * @param {number} index
   * @param {OnlineGame} game
   * @param {(request: Request) => void} [send] without it, the row only tells
   */
  constructor(index, game, send) {
    this.#index = index;
    if (!send) return;
    const bots = game.bots.map((bot) => el("option", { value: bot, "data-say": game.botWords(bot) }));
    const bot = el("select", { "data-label": "online.addAi" }, el("option", { value: "" }), ...bots);
    bot.addEventListener("change", () => send({ kind: "fill", slot: index, bot: bot.value }));
    this.#controls = {
      sit: textButton("online.sit", () => send({ kind: "sit", slot: index })),
      also: textButton("online.addPerson", () => send({ kind: "sit", slot: index, also: true })),
      watch: textButton("online.watch", () => send({ kind: "sit", slot: -1 })),
      clear: iconButton(symbol("close"), "online.clear", () => send({ kind: "fill", slot: index, bot: "" })),
      bot,
    };
    this.element.append(...Object.values(this.#controls));
  }

  /** @param {import("./names.js").Inside} client */
  show(client) {
    const { room, you, game } = client;
    const slot = room.slots[this.#index];
    // One row stands for all the free slots.
    const free = room.slots.filter(({ member, bot }) => !member && !bot);
    this.element.hidden = !slot || free.indexOf(slot) > 0;
    if (!slot) return;
    const { person, name, wins } = occupant(client, slot);
    const presence = person ? (person.online ? "online" : "away") : slot.bot ? "ai" : "empty";
    mark(this.element, "data-colour", game.colourOf(slot.picks, this.#index));
    mark(this.element, "data-presence", presence);
    write(this.#name, presence === "empty" ? say("online.empty") : name);
    write(
      this.#standing,
      presence === "empty" ? say("online.left", { seats: free.length }) : standing(client, slot),
    );
    write(this.#wins, wins);
    mark(this.#tally, "aria-label", say("online.wins", { wins }));
    this.#tally.hidden = presence === "empty" || !room.slots.some((one) => occupant(client, one).wins);
    if (!this.#controls) return;
    const { sit, also, watch, clear, bot } = this.#controls;
    const [own, hosting] = [slot.member === you, room.host === you];
    const seated = Boolean(slotOf(room, you));
    sit.hidden = presence !== "empty" || seated;
    also.hidden = presence !== "empty" || !seated || !game.sharesDevices;
    watch.hidden = !own || slot.companion;
    clear.hidden = !(hosting || own) || !person || !watch.hidden;
    bot.hidden = !hosting || Boolean(person);
    bot.value = slot.bot;
    write(bot.options[0], say(slot.bot ? "online.noAi" : "online.addAi"));
  }
}
