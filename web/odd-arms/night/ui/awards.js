import { el, textButton } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { slotOf } from "../../catalogue.js";
import { openBook } from "./book.js";
import { pictureFor, wordsOf } from "./pictures.js";
import { backingOf, figureOf } from "./stickers.js";

const MOST_STICKERS = 4;
const MOST_NAMES = 3;

/** @param {string[]} names a first win has too many for a phone, and the book has them all */
function inShort(names) {
  const more = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(say("awards.comma")) + (more > 0 ? ` +${more}` : "");
}

/**
 * What a run has added to the sticker book, on the result, and a way to the book.
 * @param {import("../../game.js").Game} game
 * @param {HTMLElement} place
 * @param {import("../../career.js").Credit} credit
 * @param {import("../../protocol.js").Summary} summary
 */
export async function showAwards(game, place, { feats, evolutions, opened, level }, { daily }) {
  const standing = await game.career.standing();
  const won = [
    ...feats.map((id) => ({ id: figureOf(id), place: `award ${id}`, style: backingOf(id) })),
    ...evolutions.map((id) => ({ id, place: "award", style: "" })),
  ].slice(0, MOST_STICKERS);
  // Offline, a player of Classic may lack the figures.
  const pictured = await game.modelSlots.require(won.map(({ id }) => slotOf(id))).then(
    () => won,
    () => [],
  );
  if (game.flow.phase !== "result") return;
  const stickers = pictured.map(({ id, place, style }) =>
    el("span", { class: "sticker", style }, pictureFor(game, id, place)),
  );
  const list = (/** @type {string[]} */ keys) => inShort(keys.map((key) => say(key)));
  const prizes = [
    ...(level ? [say("awards.level", { level })] : []),
    ...opened.map((slot) => say(wordsOf(slot))),
  ];
  const lines = [
    won.length > 0 && say("awards.new", { names: list([...feats.map((id) => `feat.${id}`), ...evolutions]) }),
    prizes.length > 0 && say("awards.opened", { names: inShort(prizes) }),
    daily && standing.streak > 0 && say("daily.streak", { streak: standing.streak }),
  ].filter((line) => typeof line === "string" && line !== "");
  if (lines.length === 0) return;
  const page = opened.some((slot) => slot.startsWith("hat:")) ? "hats" : "feats";
  place.replaceChildren(
    el(
      "p",
      {},
      el("span", { class: "have" }, ...stickers),
      el("span", {}, ...lines.map((line) => el("span", {}, String(line)))),
    ),
    textButton("book.title", () => openBook(game, page)),
  );
  game.sounds.play(game.rules.current?.state.mode === "night" ? "sticker" : "level-up");
}
