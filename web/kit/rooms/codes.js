import { el } from "../ui/dom.js";

export const CODE_LENGTH = 6;
/** A code has no vowels, so no word beside it is taken for it. */
const CODE = /^[B-DF-HJ-NP-TV-XZ]{6}$/;

/**
 * The code in what a player has typed or pasted: a link or letters, in any case, width or spacing, and with
 * whatever a chat program has left stuck to it.
 * @param {string} typed
 */
export function codeIn(typed) {
  const text = typed.normalize("NFKC").toUpperCase();
  const linked = text.match(/ROOM(?:=|%3D)(.*)/s)?.[1].replace(/%[\dA-F]{2}/g, " ");
  if (linked !== undefined) return lettersOf(linked).slice(0, CODE_LENGTH);
  return text.split(/[^A-Z\d]+/).findLast((word) => CODE.test(word)) ?? lettersOf(text);
}

/** @param {string} text */
const lettersOf = (text) => text.replace(/[^A-Z\d]/g, "");

/** @param {string} code */
export const codeTiles = (code) =>
  el(
    "p",
    { class: "code", translate: "no" },
    ...[...code.slice(0, CODE_LENGTH)].map((one) => el("b", {}, one)),
  );
