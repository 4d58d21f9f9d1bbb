import { button, el, find, mark } from "../ui/dom.js";
import { onLanguage, say } from "../words/language.js";
import { disclaimer, toBeat } from "./captions.js";
import { compare } from "./ranking.js";
import { symbol } from "./symbols.js";

/** @import { Adapter, Finished } from "./adapter.js" */
/** @typedef {"watch" | "save" | "challenge" | "share"} Action */

/** The result screen's part: whose result it is, a challenge's verdict, and what can be done with the game. */
export class ResultActions {
  /** @type {Finished | undefined} */
  #game;
  #more = find("#result-more");
  #rankedBy;
  #adapter;
  #actions;

  /**
   * @param {string[]} rankedBy
   * @param {Adapter} adapter
   * @param {Record<Action, (game: Finished) => void>} actions
   */
  constructor(rankedBy, adapter, actions) {
    this.#rankedBy = rankedBy;
    this.#adapter = adapter;
    this.#actions = actions;
    onLanguage(() => this.#game && this.show(this.#game));
    this.#more.addEventListener("click", () => {
      mark(this.#more, "aria-expanded", this.#more.ariaExpanded !== "true");
      find("#result .replay-place").scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Finished} game */
  show(game) {
    // The answer to a challenge is among the other things to do.
    if (game !== this.#game) mark(this.#more, "aria-expanded", Boolean(game.session.target));
    this.#game = game;
    /** @type {(id: string, action: Action, picture: Parameters<typeof symbol>[0], words?: string) => HTMLElement} */
    const offer = (id, action, picture, words = action) =>
      button(
        { id },
        () => this.#actions[action](game),
        symbol(picture),
        el("span", {}, say(`replays.${words}`)),
      );
    const { session, result, file } = game;
    const { config, target } = session;
    const buttons = [
      file && offer("watch-replay", "watch", "replay"),
      file && offer("save-replay", "save", "save"),
      session.canChallenge && offer("challenge", "challenge", "flag", target ? "answer" : "challenge"),
      offer("share", "share", "share"),
    ];
    const whose = disclaimer(config, session.slowed);
    const lead = target ? Math.sign(compare(this.#rankedBy, result.figures, target.figures)) : 0;
    const verdict = ["lost", "tied", "won"][lead + 1];
    const parts = [
      whose && el("p", { id: "whose-result" }, whose),
      target &&
        el(
          "div",
          { id: "challenge-verdict", "data-verdict": verdict },
          el("b", {}, say(`replays.verdict.${verdict}`)),
          el("span", {}, toBeat(this.#adapter, target)),
        ),
      el("div", { class: "replay-actions" }, ...buttons.filter((made) => made instanceof HTMLElement)),
    ];
    find("#result .replay-place").replaceChildren(...parts.filter((part) => part instanceof HTMLElement));
  }
}
