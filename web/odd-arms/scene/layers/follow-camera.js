/**
 * @param {import("../battle.js").Battle} battle
 * @returns {import("../../modes/layer.js").Layer}
 */
export const followCamera = ({ camera, hero }) => ({
  draw({ ending, seconds }) {
    if (!ending) camera.follow(hero, seconds);
  },
});
