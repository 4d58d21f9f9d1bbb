import { onTap } from "../../../kit/input/tap.js";
import { el, find, mark, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { keyFor } from "../../input/keys.js";
import { picture } from "../pictures.js";
import { binding, label, repeated } from "./binding.js";

/** @import { Device } from "../../../kit/input/bindings.js" */
/** @import { Portraits } from "../../../kit/models/portrait.js" */
/** @import { Card, Catalogue } from "../../protocol.js" */

/** The upgrade cards, which wait at the edge of the battle until the player has a moment. */
export class Offer {
  #section = find("#offer");
  #showTitle = label(find("#offer h2"), (queued, hp) =>
    say(queued > 1 ? "levelUpQueued" : "levelUp", { more: queued - 1, hp }),
  );
  #catalogue = /** @type {Catalogue} */ ({});
  #cards;

  /**
   * @param {Portraits} portraits
   * @param {(index: number, stamp: number) => void} onPick
   */
  constructor(portraits, onPick) {
    this.#cards = repeated(find("#offer div"), (index) => offerCard(portraits, index, onPick));
  }

  /** @param {import("../../modes/layer.js").Run} run */
  begin({ catalogue }) {
    this.#catalogue = catalogue;
  }

  /** @param {import("../../catalogue.js").Frame} frame */
  take({ state: { offer, queued } }) {
    this.#section.toggleAttribute("hidden", !offer.length);
    if (!offer.length) return;
    this.#showTitle(queued, this.#catalogue.healPerChoice);
    const cards = this.#cards(offer.length);
    for (let index = 0; index < offer.length; index++) cards[index].show(offer[index], this.#catalogue);
  }
}

/**
 * @param {Portraits} portraits
 * @param {number} index
 * @param {(index: number, stamp: number) => void} onPick
 */
export function offerCard(portraits, index, onPick) {
  const [figure, partner] = [0, 1].map(() => el("canvas", { width: 96, height: 96 }));
  const [name, effect, hint] = [el("b"), el("span"), el("small")];
  const footer = el("i", { class: "pair", hidden: "" }, partner, hint);
  const key = el("kbd");
  const showKey = label(key, (/** @type {Device} */ device) => keyFor(device, `pick${index}`));
  const element = el("button", { type: "button", "data-single-tap": "" }, key, figure, name, effect, footer);
  onTap(element, ({ timeStamp }) => onPick(index, timeStamp));
  /** @type {Card} */
  let card;
  // The same card has other numbers in another run.
  const showFace = binding((/** @type {string} */ id, /** @type {Catalogue} */ _) => {
    write(name, say(id));
    write(effect, say(`${id}.effect`, card.figures));
    mark(element, "data-kind", card.kind);
  });
  const showFigure = binding((/** @type {string} */ id) => picture(portraits, id, figure));
  const showPartner = binding((/** @type {string | undefined} */ id, /** @type {boolean} */ held) => {
    footer.toggleAttribute("hidden", !id);
    if (!id) return;
    picture(portraits, id, partner);
    write(hint, say(held ? "pair.held" : "pair.lacking", { other: say(id) }));
    mark(footer, "data-held", held);
  });
  /** @type {(offered: Card, catalogue: Catalogue, device?: Device) => void} */
  const show = (offered, catalogue, device = "keys") => {
    showKey(device);
    card = offered;
    const pair = card.kind === "evolution" ? undefined : card.pair;
    showFace(card.id, catalogue);
    showFigure(card.shows);
    showPartner(card.kind === "trinket" ? pair?.weapon : pair?.trinket, pair?.held);
  };
  return { element, show };
}
