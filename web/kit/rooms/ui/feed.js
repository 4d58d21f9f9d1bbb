import { el, mark } from "../../ui/dom.js";
import { iconButton } from "../../ui/icon-button.js";
import { say } from "../../words/language.js";
import { emoteIcon, emoteRow } from "./emotes.js";
import { memberName, slotOf } from "./names.js";
import "./in-match.css";

/** @import { Emoted, Request } from "../protocol.js" */

const EMOTE_MS = 4000;
const NEWS_MS = 8000;
const MOST_BUBBLES = 3;

/**
 * The HUD's button that unfolds the emotes.
 * @param {(request: Request) => void} send
 */
export function emotePicker(send) {
  const unfold = (/** @type {boolean} */ open) => {
    mark(toggle, "aria-expanded", open);
    row.hidden = !open;
    // Space is for playing, so no button here keeps the focus.
    if (!open && picker.contains(document.activeElement))
      /** @type {HTMLElement} */ (document.activeElement).blur();
  };
  const row = emoteRow((face) => {
    send({ kind: "emote", face });
    unfold(false);
  });
  const toggle = iconButton(emoteIcon("wave"), "online.emotes", () => unfold(Boolean(row.hidden)));
  const picker = el("div", { id: "emote-picker", class: "card" }, toggle, row);
  unfold(false);
  return picker;
}

/** The HUD's bubbles, which come and go: emotes, and the room's latest news. */
export class Feed {
  element = el("div", { id: "emote-feed", role: "log" });

  /**
   * @param {import("./names.js").Inside} client
   * @param {Emoted} emoted
   */
  showEmote(client, { member, face }) {
    const { room, game } = client;
    const name = el("small", { translate: "no" }, memberName(client, member));
    const bubble = el(
      "p",
      { class: "card" },
      emoteIcon(face),
      el("span", {}, name, say(`online.face.${face}`)),
    );
    const slot = slotOf(room, member);
    if (slot) mark(bubble, "data-colour", game.colourOf(slot.picks, room.slots.indexOf(slot)));
    this.#post(bubble, EMOTE_MS);
  }

  /** @param {string} words */
  showNews(words) {
    this.element.querySelector(".news")?.remove();
    this.#post(el("p", { class: "card news" }, words), NEWS_MS);
  }

  /**
   * @param {HTMLElement} bubble
   * @param {number} ms
   */
  #post(bubble, ms) {
    this.element.append(bubble);
    if (this.element.children.length > MOST_BUBBLES) this.element.firstElementChild?.remove();
    setTimeout(() => bubble.remove(), ms);
  }
}
