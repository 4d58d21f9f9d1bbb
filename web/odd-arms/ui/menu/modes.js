import { clockTime } from "../../../kit/replays/captions.js";
import { el, write } from "../../../kit/ui/dom.js";
import { drawing } from "../../../kit/ui/icons.js";
import { onLanguage, say } from "../../../kit/words/language.js";
import { bestScore, MODES, record, shownBest, withSpeed } from "../../record.js";

export const MODE_ICONS = {
  classic:
    '<circle cx="12" cy="12" r="4"/><path d="M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5"/>',
  night: '<path d="M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z"/>',
};

/** The Ready step's choice between Classic and Night Shift, with the hero's best in each. */
export class ModeChoice {
  #hero = "";
  #cards = MODES.map((mode) => ({
    mode,
    radio: el("input", { type: "radio", name: "mode" }),
    note: el("span"),
  }));
  element = el(
    "fieldset",
    { id: "modes", "data-label": "mode" },
    ...this.#cards.map(({ mode, radio, note }) =>
      el(
        "label",
        { "data-mode": mode },
        radio,
        drawing(MODE_ICONS[mode]),
        el("b", { "data-say": `mode.${mode}` }),
        note,
      ),
    ),
  );

  /** @param {(mode: typeof MODES[number]) => void} onChoice */
  constructor(onChoice) {
    for (const { mode, radio } of this.#cards) radio.addEventListener("change", () => onChoice(mode));
    onLanguage(() => this.#write());
  }

  /**
   * @param {string} chosen
   * @param {string} hero
   */
  show(chosen, hero) {
    this.#hero = hero;
    for (const { mode, radio } of this.#cards) radio.checked = mode === chosen;
    this.#write();
  }

  #write() {
    for (const { mode, note } of this.#cards) {
      const score = bestScore(mode, this.#hero);
      write(
        note,
        score ? say("bestScore", { score: shownBest(mode, this.#hero) }) : say(`mode.${mode}.about`),
      );
    }
  }
}

/** Classic's longest run, in words. Empty until there has been one. */
export function longestRun(key = "best") {
  const { survived, kills } = record.data.best;
  return survived ? withSpeed(say(key, { time: clockTime(survived), kills }), "run") : "";
}

/**
 * A hero's best score in each mode. One who has none shows the longest run of any hero.
 * @param {string} hero
 */
export function bests(hero) {
  const scores = MODES.filter((mode) => bestScore(mode, hero)).map(
    (mode) => `${say(`mode.${mode}`)} ${shownBest(mode, hero)}`,
  );
  const text = scores.length ? say("bestScore", { score: scores.join(" · ") }) : longestRun();
  return text ? [el("p", { class: "bests" }, text)] : [];
}
