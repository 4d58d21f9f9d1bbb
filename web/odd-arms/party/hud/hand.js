import { onTap } from "../../../kit/input/tap.js";
import { el, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { keyFor } from "../../input/keys.js";
import { binding, label, repeated } from "../../ui/hud/binding.js";
import { offerCard } from "../../ui/hud/offer.js";

/** @import { Device } from "../../../kit/input/bindings.js" */
/** @import { Catalogue, State } from "../../protocol.js" */

/**
 * One player's cards, for a screen that several share.
 * @param {import("../../../kit/models/portrait.js").Portraits} portraits
 * @param {(name: string, details: {x?: number, stamp: number}) => void} send for that player
 */
export function hand(portraits, send) {
  const [title, list, rerollKey, rerollsLeft] = [el("h2"), el("div"), el("kbd"), el("span")];
  // Only a finger needs a button, for which there is little room.
  const rerollButton = el("button", { type: "button", class: "reroll", "data-single-tap": "" });
  const rerollHint = el("p", { class: "reroll" });
  let reroll = /** @type {HTMLElement} */ (rerollHint);
  const element = el("div", { class: "hand", hidden: "" }, title, reroll, list);
  onTap(rerollButton, ({ timeStamp }) => send("reroll", { stamp: timeStamp }));
  const cards = repeated(list, (index) =>
    offerCard(portraits, index, (x, stamp) => send("pick", { x, stamp })),
  );
  const showTitle = label(title, (queued) =>
    say(queued > 1 ? "party.cards.more" : "party.cards", { queued }),
  );
  const showReroll = binding((/** @type {number} */ left, /** @type {Device} */ device) => {
    reroll.remove();
    reroll = device === "touch" ? rerollButton : rerollHint;
    reroll.append(rerollKey, rerollsLeft);
    title.after(reroll);
    write(rerollKey, keyFor(device, "reroll"));
    write(rerollsLeft, say("reroll", { left }));
  });

  /** @type {(state: State, catalogue: Catalogue, device: Device | undefined) => void} no device shows no cards */
  function show({ hero, offer, queued, rerolls, weapons, mode }, catalogue, device) {
    element.toggleAttribute("hidden", !device || offer.length === 0);
    if (!device || offer.length === 0) return;
    element.classList.toggle("waiting", Boolean(hero.down));
    showTitle(queued);
    showReroll(rerolls, device);
    reroll.toggleAttribute("hidden", mode !== "night" || rerolls === 0 || !weapons.orbit);
    const shown = cards(offer.length);
    for (let index = 0; index < offer.length; index++) shown[index].show(offer[index], catalogue, device);
  }
  return { element, show };
}
