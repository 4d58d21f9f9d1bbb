import { scrap } from "../../../scene/effects/bursts.js";
import { enemyLook } from "../../../scene/figures/enemy-looks.js";

/** @import { Gait, Look } from "../../../scene/figures/enemy-looks.js" */

/** @type {Record<string, {gait: Gait, colours: string[], height: number} | undefined>} by figure */
// biome-ignore format: a table
const FIGURES = {
  "enemy:pull-back-car": { gait: { steps: 9, hop: 0.04, waddle: 0.03, squash: 0.03, shadow: 1.5 }, colours: ["#7ad021", "#7ad021", "#2a2a34"], height: 1.6 },
  "enemy:tin-soldier": { gait: { steps: 3.4, hop: 0.1, waddle: 0.1, squash: 0, shadow: 1 }, colours: ["#2458d8", "#ee3524", "#fff8ec"], height: 2.6 },
  "enemy:nesting-doll": { gait: { steps: 3, hop: 0.2, waddle: 0.28, squash: 0.03, shadow: 1.3 }, colours: ["#f0508c", "#1fb0a5", "#fff8ec"], height: 2.6 },
  "enemy:spinning-top": { gait: { steps: 1.8, hop: 0, waddle: 0.24, squash: 0, shadow: 1.2 }, colours: ["#ff8a1e", "#fff8ec", "#5fe8ff"], height: 2.2 },
  "enemy:cymbal-monkey": { gait: { steps: 4, hop: 0.3, waddle: 0.12, squash: 0.08, shadow: 1.2 }, colours: ["#8a4a22", "#ee3524", "#ffc93c"], height: 2.3 },
  "boss:jack-in-the-box": { gait: { steps: 1.8, hop: 0.7, waddle: 0.07, squash: 0.07, shadow: 4.2 }, colours: ["#7a2fe0", "#1fb0a5", "#ee3524"], height: 7 },
  "boss:wind-up-dinosaur": { gait: { steps: 2, hop: 0.25, waddle: 0.09, squash: 0.03, shadow: 4.2 }, colours: ["#22a83c", "#22a83c", "#ffc93c"], height: 6 },
  "boss:vacuum-cleaner": { gait: { steps: 11, hop: 0.04, waddle: 0.015, squash: 0.012, shadow: 4 }, colours: ["#ff6a1e", "#38b8e0", "#fff8ec"], height: 5.5 },
};

/** @param {import("../../../scene/effects/bursts.js").Layers} layers for a night, which has so much else to show */
const sparse = (layers) =>
  layers.map((layer) => ({ ...layer, count: Math.ceil((layer.count ?? 1) / 2), life: 0.75 * layer.life }));

/**
 * @param {import("../../../protocol.js").EnemyLook} type
 * @returns {Look}
 */
export function nightLook(type) {
  const own = FIGURES[type.slot];
  const look = own
    ? { gait: own.gait, height: own.height * type.size, scrap: scrap(own.colours) }
    : enemyLook(type);
  // The largest doll is heard to open.
  return { ...look, scrap: sparse(look.scrap), cry: type.name === "nesting-doll" ? type.name : undefined };
}
