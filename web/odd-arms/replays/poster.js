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
 * @param {Pick<import("../game.js").Game, "portraits" | "party" | "rules">} game
 * @returns {import("../../kit/replays/adapter.js").Pictures<import("../protocol.js").State>}
 */
export function pictures({ portraits, party, rules }) {
  /** @type {(id: string, side: number) => Promise<HTMLCanvasElement>} */
  const photograph = (id, side) => portraits.take(slotOf(id), side, sideOf(id));
  /** @type {(config: import("../../kit/replays/adapter.js").Outline, side: number) => Promise<HTMLCanvasElement[]>} */
  function photographParty(config, side) {
    const setup = setupOf(config);
    // Only the run on screen knows its players' toys.
    const toys = config === rules.session.config ? party?.roster.toys : [];
    const loadouts = [setup, ...(setup.friends ?? [])];
    return Promise.all(loadouts.map(({ hero }, seat) => photograph(toys?.[seat] || hero, side)));
  }
  const forParties = () => import("../party/result/poster.js");
  return {
    async figure(config, side) {
      const { hero, friends } = setupOf(config);
      if (!friends?.length) return photograph(hero, side);
      return (await forParties()).huddle(await photographParty(config, side), side);
    },
    async poster(config, { state, outcome }) {
      const setup = setupOf(config);
      const night = setup.mode === "night";
      const common = {
        headline: say(`verdict.${outcome}`),
        paint: (/** @type {CanvasRenderingContext2D} */ pen) => paint(pen, night ? NIGHT : DAY),
      };
      const summary = state.party?.summary;
      if (summary)
        return { ...common, build: (await forParties()).awards(summary, await photographParty(config, 160)) };
      const build = heldWeapons(state.weapons).map(async ({ id, level, evolution }) => ({
        picture: await photograph(evolution ?? id, 160),
        name: nameOf(evolution ?? id),
        note: say("weaponLevel", { level }),
      }));
      return {
        ...common,
        caption: [nameOf(setup.hero), ...(night ? [shiftName(setup)] : [])],
        build: await Promise.all(build),
        badges: await Promise.all(state.trinkets.map(({ id }) => photograph(id, 160))),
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
