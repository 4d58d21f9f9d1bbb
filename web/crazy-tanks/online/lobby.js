import { RoomLobby } from "../../kit/rooms/ui/lobby.js";
import { takenSlots } from "../../kit/rooms/ui/names.js";
import { el, mark, textButton } from "../../kit/ui/dom.js";
import { ANY_ISLAND, catalogue } from "../catalogue.js";
import { glyph } from "../ui/glyphs.js";

/** @import { Choices, RoomState } from "../../kit/rooms/protocol.js" */
/** @import { InRoom } from "../../kit/rooms/room-flow.js" */

/** Seconds for a turn, as the server offers them. */
const TIMERS = [45, 90, 0];

/** A room between matches. It takes the place of the menu's panels, and stands its tanks on the menu's island. */
export class Lobby {
  /** @type {RoomState | undefined} */
  #room;
  /** @type {((choices: Choices, hosting: boolean) => void)[]} */
  #updates = [];
  #game;
  #send;
  #frame;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("../../kit/rooms/client.js").OnlineGame} tanks
   * @param {import("../../kit/rooms/room-flow.js").RoomActions} actions
   */
  constructor(game, tanks, actions) {
    this.#game = game;
    this.#send = actions.send;
    this.#frame = new RoomLobby(tanks, actions, "start");
    for (const { emblem } of this.#frame.slots) emblem.append(glyph("tank"));
    this.#frame.terms.append(
      this.#islands(),
      this.#row("rules", catalogue.ruleSets, (rules) =>
        rules === "classic" ? "online.classic" : `rules.${rules}`,
      ),
      this.#row("timer", TIMERS, (timer) => `online.timer.${timer}`),
    );
  }

  /** @param {InRoom} [client] */
  show(client) {
    const room = client?.room;
    this.#stage(room);
    this.#room = room;
    this.#frame.show(client);
    if (client) for (const update of this.#updates) update(client.room.choices, client.hosting);
  }

  /** @param {RoomState} [room] */
  #stage(room) {
    const taken = room ? takenSlots(room) : [];
    const tanks = taken.map(({ picks }) => picks.tank);
    const setup = { tanks, island: String(room?.choices.island), rules: String(room?.choices.rules) };
    this.#game.poster = room && { setup };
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
