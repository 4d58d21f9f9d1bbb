import { drawing } from "../../kit/ui/icons.js";
import sheet from "./tiles.svg?no-inline";

/** @param {string} id of a trigger or an effect */
export function tile(id) {
  const svg = drawing(`<use href="${sheet}#${id}"/>`);
  svg.setAttribute("class", "power-tile");
  return svg;
}
