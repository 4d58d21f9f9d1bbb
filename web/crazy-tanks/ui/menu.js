import { el, find, mark, write } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { catalogue, colourOf, HUMAN } from "../catalogue.js";
import { record } from "../record.js";
import { Extras } from "./extras.js";
import { glyph } from "./glyphs.js";

/** @import { Seat } from "../catalogue.js" */

/** The opening screen's choices. */
export class Menu {
  /** @type {string} */
  #mode = record.data.mode;
  #count = record.data.count;
  #level = record.data.level;
  #tanks = [...record.data.tanks];
  #extras;
  /** @type {(() => void)[]} */
  #updates = [];

  /** @param {{onPick: (seat: number) => void, onStart: () => void, onTricks: () => void}} handlers */
  constructor({ onPick, onStart, onTricks }) {
    this.#extras = new Extras(onTricks);
    const pick = (/** @type {number} */ seat, /** @type {string} */ tank) => {
      // A player may share an earlier player's choice, and never takes it away.
      const holder = this.#tanks.indexOf(tank);
      if (holder > seat) this.#tanks[holder] = this.#tanks[seat];
      this.#tanks[seat] = tank;
      onPick(seat);
    };
    const solo = () => this.#mode === "solo";
    find("#choices").append(
      this.#row({
        name: "mode",
        options: ["solo", "pass"],
        get: () => this.#mode,
        set: (mode) => {
          this.#mode = mode;
        },
      }),
      this.#row({
        name: "battle",
        options: catalogue.seatCounts.toReversed(),
        get: () => this.#count,
        set: (count) => {
          this.#count = count;
        },
      }),
      ...this.#tanks.map((_, seat) =>
        this.#row({
          name: "tank",
          title: () => (solo() ? say("tank") : say("player", { number: seat + 1 })),
          shown: () => seat < (solo() ? 1 : this.#count),
          options: catalogue.tanks.map(({ id }) => id),
          get: () => this.#tanks[seat],
          set: (tank) => pick(seat, tank),
        }),
      ),
      this.#row({
        name: "level",
        shown: solo,
        options: catalogue.levels,
        get: () => this.#level,
        set: (level) => {
          this.#level = level;
        },
      }),
    );
    find("#start").addEventListener("click", onStart);
    onLanguage(() => this.#update());
    record.watch(() => this.#update());
  }

  /** @returns {Seat[]} */
  get seats() {
    const player = (/** @type {number} */ seat) =>
      seat === 0 || this.#mode === "pass" ? HUMAN : this.#level;
    return this.#tanks.slice(0, this.#count).map((tank, seat) => ({ tank, player: player(seat) }));
  }

  get setup() {
    const { island, rules } = this.#extras;
    return { tanks: this.#tanks.slice(0, this.#count), island, rules };
  }

  /** @param {boolean} waiting for the rules to load */
  set waiting(waiting) {
    mark(find("#start"), "aria-busy", waiting);
  }

  /**
   * @template {string | number} Option
   * @param {{name: string, options: Option[], get: () => Option, set: (option: Option) => void,
   *   title?: () => string, shown?: () => boolean}} choice
   */
  #row({ name, options, get, set, title = () => say(name), shown = () => true }) {
    const heading = el("span");
    const buttons = options.map((option) => {
      const button = el(
        "button",
        { type: "button", [`data-${name}`]: option },
        el("span", { "data-say": `${name}.${option}` }),
      );
      if (name === "tank") {
        mark(button, "data-colour", colourOf(String(option)));
        button.prepend(glyph("tank"));
      }
      if (name === "level") button.append(this.#wins(String(option)));
      button.addEventListener("click", () => {
        set(option);
        record.update(() => ({
          mode: this.#mode,
          count: this.#count,
          level: this.#level,
          tanks: this.#tanks,
        }));
      });
      return button;
    });
    const row = el("div", { class: "choice", role: "group" }, heading, el("div", {}, ...buttons));
    this.#updates.push(() => {
      row.hidden = !shown();
      write(heading, title());
      mark(row, "aria-label", title());
      for (const [index, button] of buttons.entries()) mark(button, "aria-pressed", options[index] === get());
    });
    return row;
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
