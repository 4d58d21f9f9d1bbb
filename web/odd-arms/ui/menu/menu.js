import { el, find, write, writeChildren } from "../../../kit/ui/dom.js";
import { onLanguage, say, translate } from "../../../kit/words/language.js";
import { wornName } from "../../../toys/shelf/worn.js";
import { catalogue, optionsFor, slotOf } from "../../catalogue.js";
import { giftWords, withPower } from "../../gift.js";
import { record } from "../../record.js";
import { controlList } from "../control-list.js";
import { drawCard, makeYours } from "../make-yours.js";
import { cardPicture } from "../pictures.js";
import { details } from "./details.js";
import { bests, ModeChoice } from "./modes.js";

/** @import { Choice } from "../../catalogue.js" */
/** @import { Loadout } from "../../protocol.js" */

/** @type {{name: string, choices: Choice[]}[]} */
const STEPS = [
  { name: "character", choices: ["hero"] },
  { name: "loadout", choices: ["returning", "shooter"] },
  { name: "ready", choices: [] },
];
const WATCHED_BOT = "skilled";

/** The three steps from the first screen to "Let's play". */
export class Menu {
  loadout = record.data.loadout;
  #mode = record.data.mode;
  #modes = new ModeChoice((mode) => {
    this.mode = mode;
    this.#handlers.onPress();
  });
  #step = 0;
  #pages;
  #handlers;
  #next = find("#next", HTMLButtonElement);

  /**
   * @param {import("../../../kit/models/portrait.js").Portraits} portraits
   * @param {object} handlers
   * @param {(loadout: Loadout, armed: boolean) => void} handlers.onChoice what the turntable should show
   * @param {() => void} handlers.onMode
   * @param {() => void} handlers.onPress
   * @param {(bot?: string) => void} handlers.onPlay
   */
  constructor(portraits, handlers) {
    this.#handlers = handlers;
    this.#pages = STEPS.map(({ choices }) =>
      el("div", {}, ...choices.map((choice) => this.#cards(portraits, choice))),
    );
    this.#pages[0].append(drawCard());
    this.#pages[1].append(makeYours());
    this.#pages[2].append(this.#modes.element, howToPlay());
    find("#choices").append(...this.#pages);

    find("#back").addEventListener("click", () => this.#go(this.#step - 1));
    find("#watch").addEventListener("click", () => handlers.onPlay(WATCHED_BOT));
    this.#next.addEventListener("click", () => (this.#ready ? handlers.onPlay() : this.#go(this.#step + 1)));
    onLanguage(() => this.#write());
    this.#show();
  }

  get mode() {
    return this.#mode;
  }

  set mode(mode) {
    this.#mode = mode;
    record.update(() => ({ mode }));
    this.#write();
    this.#handlers.onMode();
  }

  /** Writes again what a mode that has just loaded may say more about. */
  refresh() {
    this.#write();
  }

  /** @param {boolean} waiting while a run that has been asked for is still loading */
  set waiting(waiting) {
    for (const part of [find("#menu nav"), find("#choices")]) part.inert = waiting;
  }

  /** @param {string} step */
  open(step) {
    this.#go(STEPS.findIndex(({ name }) => name === step));
  }

  get #ready() {
    return this.#step === STEPS.length - 1;
  }

  /** @param {number} step */
  #go(step) {
    this.#step = step;
    this.#handlers.onPress();
    this.#show();
    find(".choosing").scrollTop = 0;
    this.#next.focus();
  }

  #show() {
    this.#write();
    this.#handlers.onChoice(this.loadout, this.#step > 0);
  }

  #write() {
    const { name, choices } = STEPS[this.#step];
    find("#menu").dataset.step = name;
    for (const [step, page] of this.#pages.entries()) {
      page.hidden = step !== this.#step;
      find(".steps").children[step].ariaCurrent = page.hidden ? null : "step";
    }
    find("#back").hidden = this.#step === 0;
    this.#next.dataset.say = this.#ready ? "letsPlay" : "next";
    translate(this.#next);
    write(find("#goal"), say("goal", { seconds: catalogue.duration }));
    const { hero } = this.loadout;
    this.#modes.show(this.#mode, hero);
    const cards = this.#ready
      ? [lineUp(this.loadout)]
      : choices.map((choice) => details(this.loadout[choice]));
    if (name !== "loadout") {
      if (this.#mode === "night") cards[0].append(gift(this.loadout, this.#ready));
      if (!this.#ready) cards[0].append(...bests(hero));
    }
    writeChildren(find("#details"), ...cards);
  }

  /**
   * @param {import("../../../kit/models/portrait.js").Portraits} portraits
   * @param {Choice} choice
   */
  #cards(portraits, choice) {
    const cards = optionsFor(choice).map((id) => {
      const radio = el("input", { type: "radio", name: choice, value: id });
      radio.checked = id === this.loadout[choice];
      radio.addEventListener("change", () => {
        this.loadout = { ...this.loadout, [choice]: id };
        record.update(({ loadout }) => ({ loadout: { ...loadout, [choice]: id } }));
        this.#handlers.onPress();
        this.#show();
      });
      return el("label", {}, radio, cardPicture(portraits, id), el("span", { "data-say": id }));
    });
    return el(
      "fieldset",
      {},
      el("legend", { "data-say": `choose.${choice}` }),
      el("div", { class: "cards" }, ...cards),
    );
  }
}

/** @param {Loadout} loadout */
function lineUp({ hero, returning, shooter }) {
  const weapons = say("armedWith", { returning: say(returning), shooter: say(shooter) });
  return el("article", { class: "card" }, el("h2", {}, say(hero)), el("p", { class: "about" }, weapons));
}

/**
 * Shown once Night Shift, which has its words, has loaded.
 * @param {Loadout} loadout
 * @param {boolean} invites a toy's owner to invent a power
 */
function gift(loadout, invites) {
  const { name, text } = giftWords(withPower(loadout), catalogue.night.gifts[loadout.hero]);
  const line = el("p", { class: "gift" }, el("b", {}, name), " ", ...text);
  if (invites && wornName(slotOf(loadout.hero)))
    line.append(el("button", { type: "button", "data-opens": "power", "data-say": "power.invent" }));
  return line;
}

const howToPlay = () => el("article", { class: "card how" }, el("h2", { id: "goal" }), controlList("how"));
