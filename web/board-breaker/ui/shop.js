import { onTap } from "../../kit/input/tap.js";
import { boundTo } from "../../kit/settings/bindings.js";
import { settings } from "../../kit/settings/settings.js";
import { el, find, mark, write } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { catalogue, UPGRADES } from "../catalogue.js";
import { BINDINGS } from "../input/bindings.js";
import { record } from "../record.js";
import { pop } from "./pop.js";

/** @import { Offer, State, Upgrade } from "../protocol.js" */

const { format } = new Intl.NumberFormat("uk", { maximumFractionDigits: 2, useGrouping: false });

/** The three upgrade buttons, each with what its next level does. */
export class Shop {
  #rows;

  /** @param {(place: number, stamp: number) => void} buy */
  constructor(buy) {
    this.#rows = Object.fromEntries(
      UPGRADES.map((name, place) => {
        const note = el("small", { id: `${name}-note` });
        const button = el("button", {
          type: "button",
          "data-single-tap": "",
          "aria-describedby": note.id,
        });
        settings.watch(() => mark(button, "aria-keyshortcuts", boundTo(BINDINGS, "keys", `buy${place}`)));
        const row = el("div", { class: "offer" }, button, note, keyCaps(`buy${place}`));
        onTap(button, ({ timeStamp }) => {
          buy(place, timeStamp);
          // Space goes back to swinging.
          if (document.activeElement === button) find(".stage").focus();
        });
        find("#shop").append(row);
        return [name, { row, button, note }];
      }),
    );
    find("#shop").append(el("p", { class: "swing-key" }, say("swing"), keyCaps("swing")));
    // Until the rules run, only the first level's prices are known.
    const { progress, offers } = catalogue.opening;
    for (const name of UPGRADES) {
      const level = record.data.levels[name];
      this.#write(name, level, level === progress.levels[name] ? offers[name] : undefined);
    }
  }

  /** @param {State} state */
  show({ progress, offers }) {
    for (const name of UPGRADES) this.#write(name, progress.levels[name], offers[name]);
  }

  /** @param {Upgrade} name */
  celebrate(name) {
    pop(this.#rows[name].row, { scale: 1.07, filter: "brightness(1.8)" });
  }

  /**
   * @param {Upgrade} name
   * @param {number} level
   * @param {Offer} [offer]
   */
  #write(name, level, offer) {
    const { button, note } = this.#rows[name];
    write(button, say(name, { price: offer?.price ?? "…" }));
    const next = offer
      ? ` · ${say(`${name}.next`, { now: format(offer.now), next: format(offer.next) })}`
      : "";
    write(note, say("level", { level }) + next);
    // A disabled button that kept the focus would swallow Space.
    if (!offer?.affordable) button.blur();
    button.toggleAttribute("disabled", !offer?.affordable);
  }
}

/**
 * The style sheet shows the one for whatever the player holds.
 * @param {string} action
 */
function keyCaps(action) {
  const [key, padButton] = [el("kbd", { class: "key" }), el("kbd", { class: "pad-button" })];
  settings.watch(() => {
    write(key, boundTo(BINDINGS, "keys", action));
    write(padButton, boundTo(BINDINGS, "pad", action));
  });
  return el("span", { class: "caps" }, key, padButton);
}
