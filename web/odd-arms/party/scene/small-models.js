import { CylinderGeometry, TorusGeometry } from "three";

const BRASS = "#ffc23a";
const SHINY = { metalness: 0.35, roughness: 0.25 };

/** @type {import("../../scene/figures/small-models.js").Recipes} */
export const SMALL_MODELS = {
  "winding-key": [
    { anchor: "centre", size: 2.5 },
    () => [
      [new CylinderGeometry(0.13, 0.13, 1.3, 8).translate(0, -0.4, 0), BRASS, SHINY],
      [new TorusGeometry(0.38, 0.17, 7, 14).translate(-0.52, 0.3, 0), BRASS, SHINY],
      [new TorusGeometry(0.38, 0.17, 7, 14).translate(0.52, 0.3, 0), BRASS, SHINY],
    ],
  ],
  cord: [{ anchor: "centre", size: 1 }, () => [[new CylinderGeometry(0.5, 0.5, 1, 6, 1, true), "#ffffff"]]],
  "tin-can": [
    { anchor: "centre", size: 1.1 },
    () => [
      [new CylinderGeometry(0.4, 0.4, 1.1, 10), "#c9d2dc", SHINY],
      [new CylinderGeometry(0.42, 0.42, 0.6, 10, 1, true), "#ee3524"],
    ],
  ],
};
