// What the drawing dialog and the shelf's dialog are both made of.

import { el } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { refusalIn } from "../refusal.js";
import { LONGEST_NAME } from "../shelf/shelf.js";

/**
 * What a game tells the dialogs.
 * @typedef {object} Host
 * @property {import("../shelf/own-toys.js").OwnToys} toys
 * @property {() => import("./preview.js").Preview} preview made when first needed, and then shared
 * @property {(slot?: string) => {slot: string, words: string}[]} wearers a hero, then weapons, enemies and bosses, with `slot` among them
 * @property {(slot: string, canvas: HTMLCanvasElement) => void} showPortrait keeps a canvas showing a slot's model
 * @property {(slot: string) => unknown} inventPower for the toy that a hero wears
 * @property {(toy: import("../shelf/shelf.js").Toy) => Promise<unknown>} send a drawn one, to a friend
 * @property {(file: File) => Promise<unknown>} receive a friend's
 */

const LONGEST_QUOTE = 60;

/** Only a hero's toy can have a power. */
export const isHero = (/** @type {string} */ slot) => slot.startsWith("hero:");

export const nameInput = () =>
  el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    "data-label": "toy.name",
  });

/**
 * @param {HTMLSelectElement} select
 * @param {ReturnType<Host["wearers"]>} wearers
 * @param {string} [slot] the one to choose
 */
export function fillWearers(select, wearers, slot = wearers[0].slot) {
  select.replaceChildren(
    ...wearers.map((wearer) => el("option", { value: wearer.slot, "data-say": wearer.words })),
  );
  select.value = slot;
}

/** @param {unknown} error */
export function messageFor(error) {
  const { reason, values } = refusalIn(error);
  const quotes = Object.entries(values).map(([name, value]) => [name, quoted(value)]);
  return say(`refused.${reason}`, Object.fromEntries(quotes));
}

/** @param {string | number} value from a file, so of any length */
export function quoted(value) {
  const text = typeof value === "number" && value > 9999 ? value.toLocaleString("en") : String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
