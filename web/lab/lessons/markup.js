import { el } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { MOST_STARS } from "./stars.js";

/**
 * Blank lines part the paragraphs, `this` is code, and a paragraph that begins with ">>>" is a block of it.
 * @param {string} text
 */
export const prose = (text) =>
  text.split("\n\n").map((paragraph) => {
    if (paragraph.startsWith(">>>")) return el("pre", { translate: "no" }, paragraph.slice(3));
    const parts = paragraph.split("`");
    return el(
      "p",
      {},
      ...parts.map((part, index) => (index % 2 ? el("code", { translate: "no" }, part) : part)),
    );
  });

/**
 * @param {number} stars
 * @param {boolean} [alone] without the places of those not earned
 */
export function starRow(stars, alone = false) {
  const places = Array.from({ length: alone ? stars : MOST_STARS }, (_, index) =>
    el("i", index < stars ? { class: "earned" } : {}),
  );
  return el(
    "span",
    { class: "star-row", role: "img", "aria-label": say("lessons.stars", { stars }) },
    ...places,
  );
}
