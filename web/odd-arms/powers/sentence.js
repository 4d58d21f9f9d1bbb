import "./words/index.js";
import "./sentence.css";
import { el } from "../../kit/ui/dom.js";
import { icon } from "../../kit/ui/icons.js";
import { partsOf, powerWords } from "../gift.js";
import { tile } from "./tiles.js";

/**
 * A power in two pictures and in words, or nothing for one that this release lacks.
 * @param {{id: string, name?: string}} power
 */
export function sentence({ id, name }) {
  const parts = partsOf(id);
  if (!parts) return undefined;
  const { when, what } = powerWords(id);
  return el(
    "p",
    { class: "power-sentence" },
    ...(name ? [el("b", { translate: "no" }, name)] : []),
    el("span", { class: "when" }, tile(parts.trigger), when),
    icon("arrow"),
    el("span", { class: "what" }, tile(parts.effect), what),
  );
}
