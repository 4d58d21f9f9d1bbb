import bundle from "virtual:game/odd-arms";
import { Vector3 } from "three";
import { download } from "../../kit/base/download.js";
import { el } from "../../kit/ui/dom.js";
import { catalogue, slotOf } from "../catalogue.js";
import cards from "./cards.json";
import cardsUrl from "./cards.webp";

const FACE_ON = new Vector3(0.35, 0.22, 1);
const THREE_QUARTER = new Vector3(0.9, 0.55, 1);
const FROM_ABOVE = new Vector3(0.25, 1.5, 1);

/**
 * Keeps a canvas showing the real model of anything that has a slot.
 * @param {import("../../kit/models/portrait.js").Portraits} portraits
 * @param {string} id
 * @param {HTMLCanvasElement} [canvas]
 */
export function picture(portraits, id, canvas = el("canvas", { width: 160, height: 160 })) {
  portraits.show(canvas, slotOf(id), sideOf(id));
  return canvas;
}

/** @type {Promise<ImageBitmap> | undefined} */
let sheet;

/**
 * A card in the menu, which shows a picture from `python -m tools.card_pictures` until its model is wanted.
 * @param {import("../../kit/models/portrait.js").Portraits} portraits
 * @param {string} id
 */
export function cardPicture(portraits, id) {
  const canvas = picture(portraits, id);
  const place = cards.ids.indexOf(id);
  portraits.preview(canvas, (set) => {
    if (place < 0 || bundle.models.sets[set].label !== cards.set) return undefined;
    sheet ??= download(cardsUrl).then((bytes) => createImageBitmap(new Blob([bytes])));
    return sheet.then((all) => createImageBitmap(all, place * all.height, 0, all.height, all.height));
  });
  return canvas;
}

/** @param {string} id of something that looks best from the side given */
export function sideOf(id) {
  const slot = catalogue.weapons[id]?.slot;
  if (/shark|ufo|donut-hole|dragon|car$|desk:|dinosaur/.test(id)) return THREE_QUARTER;
  return !slot ? FACE_ON : slot === "shooter" ? THREE_QUARTER : FROM_ABOVE;
}
