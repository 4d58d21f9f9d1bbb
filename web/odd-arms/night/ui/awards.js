import { button, el } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { openBook } from "./book.js";
import { pictureFor, wordsOf } from "./pictures.js";
import { backingOf, figureOf } from "./stickers.js";

const MOST_STICKERS = 4;

/**
 * What a run has added to the sticker book, on the result. Pressing it opens the book.
 * @param {import("../../game.js").Game} game
 * @param {HTMLElement} place
 * @param {import("../../protocol.js").Entered} entered
 * @param {import("../../protocol.js").Summary} summary
 */
export function showAwards(game, place, { feats, evolutions, opened, level, standing }, { daily }) {
  const stickers = [
    ...feats.map((id) =>
      el("span", { class: "sticker", style: backingOf(id) }, pictureFor(game, figureOf(id), `award ${id}`)),
    ),
    ...evolutions.map((id) => el("span", { class: "sticker" }, pictureFor(game, id, "award"))),
  ];
  const list = (/** @type {string[]} */ keys) => keys.map((key) => say(key)).join(say("awards.comma"));
  const prizes = [
    ...(level ? [say("awards.level", { level })] : []),
    ...opened.map((slot) => say(wordsOf(slot))),
  ];
  const lines = [
    stickers.length > 0 &&
      say("awards.new", { names: list([...feats.map((id) => `feat.${id}`), ...evolutions]) }),
    prizes.length > 0 && say("awards.opened", { names: prizes.join(say("awards.comma")) }),
    daily && standing.streak > 0 && say("daily.streak", { streak: standing.streak }),
  ].filter((line) => typeof line === "string" && line !== "");
  if (lines.length === 0) return;
  const page = opened.some((slot) => slot.startsWith("hat:")) ? "hats" : "feats";
  place.replaceChildren(
    button(
      {},
      () => openBook(game, page),
      el("span", { class: "have" }, ...stickers.slice(0, MOST_STICKERS)),
      el("span", {}, ...lines.map((line) => el("span", {}, String(line)))),
    ),
  );
  game.sounds.play(game.rules.current?.state.mode === "night" ? "sticker" : "level-up");
}
