// ODD ARMS' part of the shared picture: the hero under the lamp, on the cutting mat.

import { glow, rays, shadow } from "../../kit/replays/sharing/brushes.js";
import { say } from "../../kit/words/language.js";
import { wornName } from "../../toys/shelf/worn.js";
import { heldWeapons, setupOf, slotOf } from "../catalogue.js";
import { shiftName } from "../ui/format.js";
import { sideOf } from "../ui/pictures.js";

const DAY = { mat: "#14213d", halo: "#ff6247", beams: "#ffc93c" };
const NIGHT = { mat: "#0a1028", halo: "#4a55f0", beams: "#9fd0ff" };

const nameOf = (/** @type {string} */ id) => wornName(slotOf(id)) || say(id);

/**
 * @param {import("../../kit/models/portrait.js").Portraits} portraits
 * @returns {import("../../kit/replays/adapter.js").Pictures<import("../protocol.js").State>}
 */
export function pictures(portraits) {
  /** @type {(id: string, side: number) => Promise<HTMLCanvasElement>} */
  const photograph = (id, side) => portraits.take(slotOf(id), side, sideOf(id));
  return {
    figure: (config, side) => photograph(setupOf(config).hero, side),
    async poster(config, { state, outcome }) {
      const setup = setupOf(config);
      const night = setup.mode === "night";
      const build = heldWeapons(state.weapons).map(async ({ id, level, evolution }) => ({
        picture: await photograph(evolution ?? id, 160),
        name: nameOf(evolution ?? id),
        note: say("weaponLevel", { level }),
      }));
      return {
        headline: say(`verdict.${outcome}`),
        caption: [nameOf(setup.hero), ...(night ? [shiftName(setup)] : [])],
        build: await Promise.all(build),
        badges: await Promise.all(state.trinkets.map(({ id }) => photograph(id, 160))),
        paint: (pen) => paint(pen, night ? NIGHT : DAY),
      };
    },
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {typeof DAY} light
 */
function paint(pen, { mat, halo, beams }) {
  const { width, height } = pen.canvas;
  pen.fillStyle = mat;
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = "#8fb4ff14";
  for (let line = 0; line < width; line += 42) {
    const weight = line % 210 ? 1 : 3;
    pen.fillRect(line, 0, weight, height);
    pen.fillRect(0, line, width, weight);
  }
  glow(pen, 960, 300, 520, halo, 0.75);
  rays(pen, 960, 300, 440, beams, 0.4);
  glow(pen, 960, 290, 300, "#ffd9a0", 0.9);
  shadow(pen, 960, 520, 190, "#0a1124");
}
