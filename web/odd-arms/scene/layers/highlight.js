import { Outline } from "../figures/outline.js";

const NEARNESS = 0.5;

/**
 * Keeps the hero in front of the thickest fight, with an edge like a sticker's.
 * @param {import("../battle.js").Seat} seat
 * @param {import("./hero.js").Hero} hero
 * @returns {import("../../modes/layer.js").Layer}
 */
export function highlight({ camera }, hero, outline = new Outline()) {
  hero.figure.add(outline);
  return {
    begin: () => outline.trace(hero),
    draw({ ending }) {
      // Shrunk towards the camera, the hero looks just the same, but nothing can be in front.
      const nearness = ending ? 1 : NEARNESS;
      hero.figure.scale.setScalar(nearness);
      hero.figure.position.copy(camera.position).multiplyScalar(1 - nearness);
      outline.visible = !ending;
      outline.trace(hero);
    },
  };
}
