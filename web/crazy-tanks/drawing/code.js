// The little of a drawn island's code that menus need. docs/formats.md has the format.
import { say } from "../../kit/words/language.js";

export const MARK = "drawn1";

/** @param {string} island as a setup has it */
export const isDrawn = (island) => island.startsWith(`${MARK}.`);

/** @param {string} island for which this gives the built-in one whose colours and plants it has */
export const sceneryOf = (island) => (isDrawn(island) ? island.split(".")[1] : island);

/** @param {string} code */
export const nameOf = (code) =>
  (code.split(".")[2] ?? "")
    .replace(/.{4}/g, (unit) => String.fromCharCode(Number.parseInt(unit, 16)))
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .trim();

/** @param {string} island as a setup names it */
export const islandName = (island) =>
  isDrawn(island) ? nameOf(island) || say("island.drawn") : say(`island.${island}`);
