import { el } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { glyph } from "../ui/glyphs.js";

/** @param {number} earned of three. The others are hollow. */
export const stars = (earned) =>
  el(
    "span",
    { class: "stars", role: "img", "aria-label": say("tricks.stars", { stars: earned, most: 3 }) },
    ...[1, 2, 3].map((place) => el("i", { "data-earned": String(place <= earned) }, glyph("star"))),
  );
