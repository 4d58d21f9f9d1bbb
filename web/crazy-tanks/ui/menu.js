import { loadPart } from "../../kit/session/on-demand.js";
import { button, el, find, mark, write } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { catalogue, colourOf, HUMAN } from "../catalogue.js";
import { record } from "../record.js";
import { Choice } from "./choice.js";
import { Extras } from "./extras.js";
import { glyph } from "./glyphs.js";

/** @import { Setup } from "../protocol.js" */

/** @typedef {{setup: Setup, players: string[]}} Lineup a match that the menu would start */

/**
 * @typedef {object} Handlers
 * @property {(seat: number) => void} onPick
 * @property {() => Promise<boolean>} onStart says whether the match has begun
 * @property {() => void} onTricks
 */

/** The opening screen's choices, for a battle against the AI. Every other way to play is behind Play together. */
export class Menu {
  /** @type {(() => void) | undefined} where the page names a room server */
  onOnline;
  #count = record.data.count;
  #level = record.data.level;
  #tanks = [...record.data.tanks];
  extras;
  #handlers;
  /** @type {import("../party/screen/party-screen.js").PartyScreen | undefined} */
  #party;
  /** @type {(() => void)[]} */
  #updates = [];

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    this.extras = new Extras(handlers.onTricks);
    const chassis = catalogue.tanks.map(({ id }) => id);
    const battle = new Choice("battle", catalogue.seatCounts.toReversed(), (count) => {
      this.#count = count;
      this.#save();
    });
    const tank = new Choice("tank", chassis, (id) => this.#pick(id));
    const level = new Choice("level", catalogue.levels, (id) => {
      this.#level = id;
      this.#save();
    });
    for (const [index, button] of tank.buttons.entries()) {
      mark(button, "data-colour", colourOf(chassis[index]));
      button.prepend(glyph("tank"));
    }
    for (const [index, button] of level.buttons.entries()) button.append(this.#wins(catalogue.levels[index]));
    this.#updates.push(() => {
      battle.show(this.#count);
      tank.show(this.#tanks[0]);
      level.show(this.#level);
    });
    find("#choices").append(battle.element, tank.element, level.element);
    find("#menu .go").after(
      button(
        { id: "play-together" },
        () => this.#showParty(),
        glyph("friends"),
        el("b", { "data-say": "together" }),
        el("small", { "data-say": "together.about" }),
      ),
    );
    find("#start").addEventListener("click", handlers.onStart);
    onLanguage(() => this.#update());
    record.watch(() => this.#update());
  }

  /** The player's own chassis. */
  get tank() {
    return this.#tanks[0];
  }

  /** @returns {Lineup} that of the screen which shows */
  get lineup() {
    if (this.#party?.isOpen) return this.#party.lineup;
    const { island, rules } = this.extras;
    const tanks = this.#tanks.slice(0, this.#count);
    return { setup: { tanks, island, rules }, players: tanks.map((_, seat) => (seat ? this.#level : HUMAN)) };
  }

  /** @param {boolean} waiting for the rules to load */
  set waiting(waiting) {
    for (const start of document.querySelectorAll("#start, #start-party")) mark(start, "aria-busy", waiting);
  }

  async #showParty() {
    const part = await loadPart("together", () => import("../party/screen/party-screen.js"));
    if (part)
      this.#party ??= new part.PartyScreen(this.extras, { ...this.#handlers, onOnline: this.onOnline });
    this.#party?.open();
  }

  /** @param {string} tank which the rival who had it swaps for the player's */
  #pick(tank) {
    const holder = this.#tanks.indexOf(tank);
    if (holder > 0) this.#tanks[holder] = this.#tanks[0];
    this.#tanks[0] = tank;
    this.#handlers.onPick(0);
    this.#save();
  }

  #save() {
    record.update(() => ({ count: this.#count, level: this.#level, tanks: this.#tanks }));
  }

  /** @param {string} level */
  #wins(level) {
    const count = el("span");
    const wins = el("small", { class: "wins", role: "img" }, glyph("cup"), count);
    this.#updates.push(() => {
      const { won = 0, played = 0 } = record.data.matches[level] ?? {};
      wins.hidden = won === 0;
      write(count, won);
      mark(wins, "aria-label", say("record.short", { won, played }));
    });
    return wins;
  }

  #update() {
    for (const update of this.#updates) update();
  }
}
