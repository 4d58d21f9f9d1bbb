/**
 * Classic's red circles, with a rim that shows through the crowd.
 * @param {import("../battle.js").Battle} battle
 * @returns {import("../../modes/layer.js").Layer}
 */
export const warningCircles = ({ floor, overlay }) => ({
  draw({ state, fighting }) {
    if (!fighting) return;
    for (const warning of state.warnings) {
      floor.mark("warning", warning, warning.radius, warning.progress);
      overlay.mark("warningRim", warning, warning.radius, warning.progress);
    }
  },
});
