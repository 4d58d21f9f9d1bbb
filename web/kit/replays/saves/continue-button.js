import { loadPart } from "../../session/on-demand.js";
import { askToDiscard } from "../../ui/ask.js";
import { button, el, fill, find, mark, write } from "../../ui/dom.js";
import { onLanguage, say } from "../../words/language.js";
import { savedInALine } from "../captions.js";
import { symbol } from "../symbols.js";
import { UnfinishedGames } from "./unfinished-games.js";

/** @import { Adapter, Kit } from "../adapter.js" */
/** @import { SavedGame } from "./saved-game.js" */

/** Leads the menu with the latest unfinished game, and offers the list of them when there are more. */
export class ContinueButton {
  /** @type {number | undefined} how much of a game has been played again, while that goes on */
  #rebuilt;
  #note = el("small");
  #button = button(
    { id: "continue", class: "primary" },
    () => this.#resume(this.#games.waiting[0]),
    symbol("play"),
    el("b", { "data-say": "replays.continue" }),
    this.#note,
  );
  #more = button({ id: "more-unfinished" }, () => this.#showList());
  #games;
  #flow;
  #adapter;
  #autosave;

  /**
   * @param {Kit<any, any>} kit
   * @param {Adapter} adapter
   * @param {import("./autosave.js").Autosave} autosave
   */
  constructor({ bundle, flow }, adapter, autosave) {
    this.#games = new UnfinishedGames(bundle.name);
    this.#flow = flow;
    this.#adapter = adapter;
    this.#autosave = autosave;
    this.#games.addEventListener("change", () => this.#show());
    flow.addEventListener("phase", () => flow.phase === "menu" && this.#games.refresh());
    onLanguage(() => this.#show());
    this.#games.refresh().then(() => document.activeElement === document.body && this.#button.focus());
  }

  /** Asks whether a new game may take the place of the one on the button. Any others go on waiting. */
  async askToReplace() {
    const [saved] = this.#games.waiting;
    if (!saved) return () => {};
    const agreed = await askToDiscard("replays.replace", { game: savedInALine(this.#adapter, saved.head) });
    return agreed ? () => this.#games.discard(saved) : undefined;
  }

  /** @param {SavedGame} saved */
  async #resume({ key }) {
    if (this.#flow.starting) return;
    this.#showRebuilt(0);
    await this.#autosave.resume(key, (fraction) => this.#showRebuilt(fraction));
    this.#rebuilt = undefined;
    await this.#games.refresh();
  }

  async #showList() {
    const code = await loadPart("replays.unfinished", () => import("./list.js"));
    if (this.#flow.phase === "menu" && !this.#flow.starting)
      code?.showUnfinished(this.#games, this.#adapter, (saved) => this.#resume(saved));
  }

  /** @param {number} fraction */
  #showRebuilt(fraction) {
    this.#rebuilt = fraction;
    this.#show();
  }

  #show() {
    mark(this.#button, "aria-busy", this.#rebuilt !== undefined);
    fill(this.#button, this.#rebuilt ?? 0);
    if (this.#rebuilt !== undefined) {
      write(this.#note, say("replays.rebuilding", { percent: Math.floor(this.#rebuilt * 100) }));
      return;
    }
    const [latest, ...others] = this.#games.waiting;
    const place = find("#menu .continue-place");
    find("#menu").classList.toggle("continuing", Boolean(latest));
    if (!latest) return place.replaceChildren();
    if (!this.#button.isConnected) place.append(this.#button, this.#more);
    write(this.#note, savedInALine(this.#adapter, latest.head));
    write(this.#more, say("replays.more", { count: others.length }));
    this.#more.hidden = others.length === 0;
  }
}
