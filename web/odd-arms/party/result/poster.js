// A party's part of the shared picture: all its heroes in a huddle, and each one's award.
import { say } from "../../../kit/words/language.js";
import { createPen, stamp } from "../../scene/pen.js";
import { drawBadge } from "../scene/mark-quads.js";
import "../words/index.js";

/** Where each hero stands, by the size of the party: across, down and its size, as shares of the picture. */
// biome-ignore format: a table
const HUDDLES = [
  [[0.27, 0.62, 0.7], [0.73, 0.62, 0.7]],
  [[0.5, 0.36, 0.6], [0.22, 0.68, 0.6], [0.78, 0.68, 0.6]],
  [[0.31, 0.33, 0.54], [0.71, 0.33, 0.54], [0.24, 0.72, 0.56], [0.76, 0.72, 0.56]],
];

/**
 * @param {HTMLCanvasElement[]} heroes by seat
 * @param {number} side
 */
export function huddle(heroes, side) {
  const pen = createPen(side, side);
  const places = HUDDLES[heroes.length - 2].map((place) => place.map((share) => share * side));
  for (const [seat, [x, y, size]] of places.entries())
    pen.drawImage(heroes[seat], x - size / 2, y - size / 2, size, size);
  for (const [seat, [x, y, size]] of places.entries())
    stamp(pen, () => drawBadge(pen, seat), [
      x + Math.sign(x - side / 2 || 1) * 0.18 * size,
      y - 0.33 * size,
      0,
      0.065 * side,
    ]);
  return pen.canvas;
}

/**
 * @param {import("../../protocol.js").PartySummary} summary
 * @param {HTMLCanvasElement[]} heroes by seat
 * @returns {import("../../../kit/replays/adapter.js").Poster["build"]}
 */
export const awards = ({ players }, heroes) =>
  players.map(({ award, kills }, seat) => ({
    picture: heroes[seat],
    name: say(`award.${award}`),
    note: `${say("party.kills")} ${kills}`,
  }));
