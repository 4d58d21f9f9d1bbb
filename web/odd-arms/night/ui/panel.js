import { button, el, find, write, writeChildren } from "../../../kit/ui/dom.js";
import { drawing } from "../../../kit/ui/icons.js";
import { onLanguage, say } from "../../../kit/words/language.js";
import { catalogue } from "../../catalogue.js";
import { record } from "../../record.js";
import { controlList } from "../../ui/control-list.js";
import { openBook } from "./book.js";
import { openDaily } from "./daily.js";
import { nextRunTime, onNewDay } from "./midnight.js";

const ICONS = {
  lock: '<path d="M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3"/>',
  daily: '<path d="M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4"/>',
  book: '<path d="M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z"/>',
};

/** Night Shift's part of the Ready step: the level, the daily run, the sticker book and the controls. */
export class Panel {
  /** @type {import("../../protocol.js").Standing | undefined} until the rules have started */
  #standing;
  #radios = catalogue.night.levels.map(() => el("input", { type: "radio", name: "level" }));
  #twist = el("p", { class: "twist" });
  #notes = { daily: el("small"), book: el("small") };
  #career;

  /** @param {import("../../game.js").Game} game */
  constructor(game) {
    this.#career = game.career;
    const levels = this.#radios.map((radio, index) => {
      radio.addEventListener("change", () => {
        record.update(() => ({ level: index + 1 }));
        game.sounds.play("select");
      });
      return el("label", {}, radio, drawing(ICONS.lock), String(index + 1));
    });
    const ways = /** @type {const} */ ([
      ["daily", openDaily],
      ["book", openBook],
    ]).map(([id, open]) => {
      const name = el("b", { "data-say": `${id}.title` });
      return button({ id: `open-${id}` }, () => open(game), drawing(ICONS[id]), name, this.#notes[id]);
    });
    find(".how").after(
      el(
        "section",
        { id: "night-panel" },
        el(
          "article",
          { class: "card" },
          el("h2", { "data-say": "goal.night" }),
          el(
            "div",
            { id: "levels", role: "radiogroup", "aria-labelledby": "levels-name" },
            el("b", { id: "levels-name", "data-say": "difficulty" }),
            ...levels,
          ),
          this.#twist,
        ),
        ...ways,
        el("article", { id: "night-controls", class: "card" }, controlList("brief")),
      ),
    );
    record.watch(() => this.#refresh());
    onNewDay(() => this.#refresh());
    onLanguage(() => this.#write());
  }

  async choices() {
    const { pool } = await this.#refresh();
    return { mode: "night", level: this.#level, pool };
  }

  get #level() {
    return Math.min(record.data.level, this.#standing?.levels ?? 1);
  }

  async #refresh() {
    this.#write();
    this.#standing = await this.#career.standing();
    this.#write();
    return this.#standing;
  }

  #write() {
    const { levels = 1, feats = [], streak = 0, dailyDone = false } = this.#standing ?? {};
    for (const [index, radio] of this.#radios.entries()) {
      radio.disabled = index >= levels;
      radio.checked = index + 1 === this.#level;
    }
    const twist = catalogue.night.levels[this.#level - 1];
    const [name, text] = twist
      ? [twist, this.#level > 2 ? "twist.also" : "twist.alone"]
      : ["twist.none", "twist.alone"];
    writeChildren(this.#twist, el("b", {}, say(name)), " ", say(text, { twist: say(`${name}.effect`) }));
    write(
      this.#notes.daily,
      streak
        ? say(dailyDone ? "daily.done" : "daily.keep", { streak, time: nextRunTime() })
        : say("daily.about"),
    );
    const have = feats.filter(({ done }) => done).length;
    write(this.#notes.book, say("book.count", { have, all: catalogue.night.feats.length }));
  }
}
