import "./editor.css";
import { newId } from "../../kit/base/id.js";
import { askToDiscard } from "../../kit/ui/ask.js";
import { addUntilClosed } from "../../kit/ui/dialogs.js";
import { button, el, mark, textButton, write } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { iconButton } from "../../toys/pad/icons.js";
import { catalogue } from "../catalogue.js";
import { LONGEST_CODE, LONGEST_NAME, OPEN_SEA, writeCode } from "./island.js";
import { shareIsland } from "./link.js";
import { lettered } from "./pad/brushes.js";
import { IslandPad } from "./pad/pad.js";
import { toolbox } from "./pad/toolbox.js";
import { Preview } from "./preview.js";
import { shelf } from "./shelf.js";
import "./words/words.js";

/** @import { DrawnIsland } from "./island.js" */

/** The pad, with the island rising beside it. It lasts for one opening. */
export class IslandEditor {
  #pad = new IslandPad();
  #name = el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    "data-label": "drawing.name",
  });
  #scenery = el("select", { "data-label": "drawing.scenery" });
  #status = el("p", { role: "status" });
  #window = el("div", { class: "window" });
  #play = textButton("drawing.play", () => this.#choose(), { class: "primary" });
  #share = textButton("drawing.share", () => this.#playable && shareIsland(this.#code));
  #dialog = el("dialog", { id: "island-editor", "data-label": "island.draw" });
  /** @type {{code: string, playable: boolean} | undefined} what the rules last said */
  #verdict;
  /** @type {string | undefined} */
  #chosen;
  /** Whether the shelf's record under `#id` is an island that was there before this opening. */
  #isOld;
  #id;
  /** One that came by a link is kept only once the player changes it or plays on it. */
  #keeps;
  #preview;
  #game;

  /**
   * @param {import("../game.js").Game} game
   * @param {DrawnIsland} [island]
   * @param {string} [id] its place on the shelf
   */
  constructor(game, island = { cells: OPEN_SEA, scenery: catalogue.islands[0], name: "" }, id = undefined) {
    const pad = this.#pad;
    this.#game = game;
    this.#id = id ?? newId();
    this.#keeps = this.#isOld = id !== undefined;
    this.#preview = new Preview(game, (code, raised) => this.#judge(code, raised));
    this.#build();
    this.#name.value = island.name;
    this.#scenery.value = pad.scenery = island.scenery;
    pad.history.reset(island.cells);
    this.#raise();
    pad.history.addEventListener("change", () => this.#changed());
    this.#name.addEventListener("input", () => this.#changed());
    this.#scenery.addEventListener("change", () => {
      pad.scenery = this.#scenery.value;
      pad.show();
      this.#changed();
    });
    this.#dialog.addEventListener(
      "keydown",
      (event) => event.target !== this.#name && pad.history.obey(event),
    );
  }

  /** @returns {Promise<string | undefined>} the island's code, if the player chose to play on it */
  async open() {
    const closed = addUntilClosed(this.#dialog);
    this.#dialog.showModal();
    this.#game.showcase = (scene, seconds) =>
      this.#preview.draw(scene, this.#window.getBoundingClientRect(), seconds);
    await closed;
    this.#game.showcase = undefined;
    return this.#chosen;
  }

  get #code() {
    const { history, scenery } = this.#pad;
    return writeCode({ cells: history.drawing, scenery, name: this.#name.value });
  }

  get #playable() {
    return this.#verdict?.code === this.#code && this.#verdict.playable;
  }

  #build() {
    const { brushes, edits } = toolbox(this.#pad, (cells) => this.#startAfresh(cells));
    const remove = textButton("drawing.remove", () => this.#remove(), { class: "remove" });
    remove.hidden = !this.#isOld;
    this.#name.placeholder = say("drawing.name");
    this.#scenery.append(
      ...catalogue.islands.map((kind) => el("option", { value: kind, "data-say": `island.${kind}` })),
    );
    const spell = button({ "data-say": "drawing.write" }, () => this.#spellName());
    this.#dialog.append(
      el("div", { class: "brushes" }, ...brushes),
      el("div", { class: "paper" }, this.#pad.canvas, el("p", { "data-say": "drawing.hint" })),
      el("div", { class: "edits" }, ...edits, this.#scenery),
      el("div", { class: "naming" }, this.#name, spell),
      el("div", { class: "actions" }, this.#share, this.#play),
      el(
        "header",
        {},
        remove,
        iconButton("close", "drawing.close", () => this.#dialog.close()),
      ),
      this.#window,
      this.#status,
    );
  }

  #spellName() {
    const name = this.#name.value.trim();
    if (name) return this.#startAfresh(lettered(name, getComputedStyle(this.#name).fontFamily));
    write(this.#status, say("drawing.nameFirst"));
    this.#name.focus();
  }

  /** @param {Uint8Array} cells which never replace an island that was kept before */
  #startAfresh(cells) {
    if (this.#isOld) this.#id = newId();
    this.#isOld = false;
    this.#pad.history.add(cells);
  }

  #changed() {
    this.#keeps = true;
    this.#keep();
    this.#raise();
  }

  #raise() {
    const tooLong = this.#code.length > LONGEST_CODE;
    this.#report(tooLong ? "drawing.tooDetailed" : this.#verdict ? undefined : "drawing.waiting");
    mark(this.#window, "aria-busy", !tooLong);
    if (!tooLong) this.#preview.show(this.#code);
  }

  /**
   * @param {string} code
   * @param {import("./preview.js").Raised} raised
   */
  #judge(code, { lack, onLand, starts }) {
    if (code !== this.#code) return;
    this.#verdict = { code, playable: !lack };
    mark(this.#window, "aria-busy", false);
    const words = this.#pad.blank
      ? "blank"
      : lack
        ? `lacks.${lack}`
        : onLand < starts.length
          ? "isles"
          : "ready";
    this.#report(`drawing.${words}`);
    if (this.#keeps) this.#keep();
  }

  /** @param {string} [words] */
  #report(words) {
    if (words) write(this.#status, say(words));
    for (const action of [this.#play, this.#share]) mark(action, "aria-disabled", !this.#playable);
    if (words) mark(this.#status, "data-ready", this.#playable);
  }

  #keep() {
    if (this.#pad.blank) return this.#isOld || shelf.delete(this.#id);
    return shelf.put(this.#id, { code: this.#code, edited: Date.now(), playable: this.#playable });
  }

  async #choose() {
    await this.#preview.settled;
    if (!this.#playable) return;
    this.#chosen = this.#code;
    this.#keep();
    this.#dialog.close();
  }

  async #remove() {
    if (!(await askToDiscard("drawing.removal"))) return;
    this.#keeps = false;
    await shelf.delete(this.#id);
    this.#dialog.close();
  }
}
