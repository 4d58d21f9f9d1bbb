import { el, find, mark, write } from "../../../kit/ui/dom.js";
import { iconButton } from "../../../kit/ui/icon-button.js";
import { onLanguage, say } from "../../../kit/words/language.js";
import { inHand, VOLLEY } from "../../catalogue.js";
import { VIEWS } from "../../scene/camera/director.js";
import { bearingOf } from "../../scene/space.js";
import { glyph } from "../glyphs.js";
import { Armour } from "./armour.js";
import { Banner } from "./banner.js";
import { Deck } from "./deck.js";
import { Gear } from "./gear.js";
import { Guides } from "./guides.js";
import { Prompt } from "./prompt.js";
import { Tags } from "./tags.js";

/** @import { Frame, Wind } from "../../catalogue.js" */

/** All that lies over a match. */
export class Hud {
  #arrow = glyph("arrow");
  #banner = new Banner();
  /** @type {Frame | undefined} */
  #frame;
  #controller;
  #world;
  #armour;
  #deck;
  #gear;
  #guides;
  #tags;
  #prompt;
  #views;

  /**
   * @param {import("../../input/turn-controller.js").TurnController} controller
   * @param {import("../../scene/world.js").World} world
   */
  constructor(controller, world) {
    this.#controller = controller;
    this.#world = world;
    this.#armour = new Armour(controller);
    this.#deck = new Deck(controller);
    this.#gear = new Gear(controller);
    this.#guides = new Guides(world);
    this.#tags = new Tags(world);
    this.#prompt = new Prompt(controller);
    // A small screen shows only the current view's button, which then leads to the next.
    const choose = (/** @type {typeof VIEWS[number]} */ view) =>
      this.#views.every((button) => button.offsetWidth > 0)
        ? world.director.choose(view)
        : world.director.chooseNext();
    /** @type {HTMLElement[]} */
    this.#views = VIEWS.map((view) => {
      const button = iconButton(glyph(view), `view.${view}`, () => choose(view));
      button.append(el("span", { "data-say": `view.${view}` }));
      return button;
    });
    find("#views").append(...this.#views);
    find("#wind .dial").append(this.#arrow);
    // A paused match draws no frames by itself.
    onLanguage(() => this.#frame && this.draw(this.#frame, 0, performance.now()));
  }

  /** @param {Frame} frame */
  take(frame) {
    const { state, events } = frame;
    this.#frame = frame;
    this.#prompt.take(frame);
    for (const event of events) this.#tags.note(event, state);
    if (events.some(({ kind }) => kind === "turn")) this.#banner.announce(state);
  }

  clearCallouts() {
    this.#tags.clear();
  }

  /**
   * @param {Frame} frame
   * @param {number} seconds
   * @param {number} stamp
   */
  draw({ state }, seconds, stamp) {
    this.#armour.draw(state, this.#controller.free);
    this.#deck.draw(state, stamp);
    this.#gear.draw(state);
    this.#guides.draw(state);
    this.#tags.draw(state, seconds);
    this.#prompt.draw(state);
    this.#banner.draw(state, seconds);
    this.#drawWind(state.wind);
    const filming = [
      "flight",
      "aftermath",
      "tide",
      ...(state.turns === VOLLEY ? ["waiting", "reveal", "windup"] : []),
    ].includes(state.phase);
    mark(find("#hud"), "data-turns", state.turns);
    find("#hud").classList.toggle("filming", filming && !this.#controller.hurried);
    for (const [index, button] of this.#views.entries())
      mark(button, "aria-pressed", VIEWS[index] === this.#world.director.view);
  }

  /** @param {Wind} wind */
  #drawWind(wind) {
    const strength = inHand.windStrengths[wind.strength];

    write(find("#wind-strength"), say(`wind.${strength}`));
    write(find("#wind-speed"), say("windSpeed", { speed: wind.speed.toFixed(1) }));
    mark(find("#wind"), "data-strength", strength);

    this.#arrow.style.rotate = `${Math.round(bearingOf(wind) - this.#world.camera.bearing)}deg`;
  }
}
