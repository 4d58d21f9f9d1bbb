import { onTap } from "../../../kit/input/tap.js";
import { el, find, mark, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { catalogue } from "../../catalogue.js";
import { picture } from "../pictures.js";

/** @import { State } from "../../protocol.js" */

/** The three upgrade cards, which wait at the edge of the battle until the player has a moment. */
export class Offer {
  #section = find("#offer");
  #title = find("#offer h2");
  #portraits;
  #cards;

  /**
   * @param {import("../../../kit/models/portrait.js").Portraits} portraits
   * @param {(index: number, stamp: number) => void} onPick
   */
  constructor(portraits, onPick) {
    this.#portraits = portraits;
    this.#cards = [0, 1, 2].map((index) => {
      const card = { canvas: el("canvas", { width: 96, height: 96 }), name: el("b"), effect: el("span") };
      const pair = { partner: el("canvas", { width: 96, height: 96 }), hint: el("small") };
      const footer = el("i", { class: "pair", hidden: "" }, ...Object.values(pair));
      const button = el(
        "button",
        { type: "button", "data-single-tap": "" },
        el("kbd", {}, String(index + 1)),
        ...Object.values(card),
        footer,
      );
      onTap(button, ({ timeStamp }) => onPick(index, timeStamp));
      find("#offer div").append(button);
      return { ...card, ...pair, footer, button };
    });
  }

  /** @param {State} state */
  show({ offer, queued }) {
    this.#section.toggleAttribute("hidden", !offer.length);
    if (!offer.length) return;
    write(
      this.#title,
      say(queued > 1 ? "levelUpQueued" : "levelUp", { more: queued - 1, hp: catalogue.healPerChoice }),
    );
    for (const [index, { button }] of this.#cards.entries())
      button.toggleAttribute("hidden", index >= offer.length);
    for (const [index, { id, kind, shows, figures, pair }] of offer.entries()) {
      const { canvas, name, effect, partner, hint, footer, button } = this.#cards[index];
      picture(this.#portraits, shows, canvas);
      if (write(name, say(id))) write(effect, say(`${id}.effect`, figures));
      mark(button, "data-kind", kind);
      footer.toggleAttribute("hidden", !pair || kind === "evolution");
      if (!pair) continue;
      const other = kind === "trinket" ? pair.weapon : pair.trinket;
      picture(this.#portraits, other, partner);
      write(hint, say(pair.held ? "pair.held" : "pair.lacking", { other: say(other) }));
      mark(footer, "data-held", pair.held);
    }
  }
}
