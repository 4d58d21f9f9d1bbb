import { clockTime } from "../../kit/replays/captions.js";
import { el, find, write } from "../../kit/ui/dom.js";
import { drawing } from "../../kit/ui/icons.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { bestScore, shownBest } from "../record.js";
import { shiftName } from "./format.js";
import { longestRun, MODE_ICONS } from "./menu/modes.js";
import { Tally } from "./tally.js";

/** The sheet at the end of a run. */
export class Result {
  /** Where new stickers go. */
  awards = el("div", { id: "awards" });
  #dialog = find("#result", HTMLDialogElement);
  #offer = el(
    "button",
    { id: "try-night", value: "night", form: "ways-on" },
    drawing(MODE_ICONS.night),
    el("span", { "data-say": "tryNight" }),
  );
  #write = () => {};
  #tally;

  /**
   * @param {import("../../kit/models/portrait.js").Portraits} portraits
   * @param {() => void} onNightWanted called before the sheet closes
   */
  constructor(portraits, onNightWanted) {
    this.#tally = new Tally(portraits);
    this.#offer.addEventListener("click", onNightWanted);
    find("#result dl").before(this.#tally.score);
    find("#result .side").append(this.awards, this.#tally.account, this.#offer);
    // It scrolls on a low screen, which a keyboard must be able to do.
    this.#tally.account.tabIndex = 0;
    onLanguage(() => this.#write());
  }

  /**
   * @param {import("../protocol.js").State} state a run's last
   * @param {import("../record.js").Beaten} beaten
   */
  show(state, beaten) {
    const { summary } = state;
    if (!summary) return;
    const { mode, hero, daily, won } = summary;
    const best = bestScore(mode, hero);
    const classic = mode === "classic";
    this.#offer.hidden = !classic;
    this.open(state, won, (tally) => {
      write(find("#best"), classic ? longestRun(beaten.run ? "newBest" : "best") : shiftName(summary));
      const standing = best && !daily ? say("bestScore", { score: shownBest(mode, hero) }) : "";
      tally.show(state, summary, beaten.score ? say("newBestScore") : standing);
    });
  }

  /**
   * @param {Pick<import("../protocol.js").State, "kills" | "bestStreak" | "survived">} state
   * @param {boolean} won
   * @param {(tally: Tally) => void} writeRest is called again in each new language
   */
  open(state, won, writeRest) {
    this.#write = () => {
      write(find("#verdict"), say(`verdict.${won ? "win" : "loss"}`));
      writeRest(this.#tally);
    };
    this.#write();
    write(find("#result-kills"), state.kills);
    write(find("#result-streak"), state.bestStreak);
    write(find("#result-time"), clockTime(state.survived));
    find("#best").hidden = !find("#best").textContent;
    this.awards.replaceChildren();
    this.#dialog.showModal();
  }
}
