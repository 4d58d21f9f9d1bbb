// The evolved shooters' shots, and other small things that are the same in both sets.
import {
  BoxGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  SphereGeometry,
  TorusGeometry,
} from "three";
import { ball } from "../../scene/figures/small-models.js";

/** @import { Piece } from "../../scene/figures/small-models.js" */

const GLASS = { transparent: true, roughness: 0.08 };
const FORWARDS = Math.PI / 2;

/** @returns {Piece[]} glass alone would be lost in the dark, so it has a shining rim and a glint */
const bubble = () => [
  [new SphereGeometry(0.5, 12, 8), "#ff9ce0", GLASS],
  [new TorusGeometry(0.49, 0.022, 4, 16).rotateX(FORWARDS), "#ff9ce0", { name: "glow" }],
  [ball(0.07).translate(0, 0.46, 0), "#ffffff", { name: "glow" }],
];

/** @type {import("../../scene/figures/small-models.js").Recipes} */
export const SMALL_MODELS = {
  "shot:mother-duck": [
    { anchor: "centre", size: 1.45 },
    () => [
      [new CapsuleGeometry(0.22, 0.6, 2, 7).rotateX(FORWARDS), "#1e62e0"],
      [ball(0.32).translate(0, 0.3, 0), "#ffd21e"],
      [ball(0.3).translate(0, 0.7, 0.16), "#ffd21e"],
      [ball(0.16).scale(1.2, 0.5, 1.2).translate(0, 0.64, 0.48), "#ff6a14"],
      [new CylinderGeometry(0.24, 0.18, 0.16, 8).translate(0, 1, 0.12), "#ffffff"],
    ],
  ],
  "shot:toast-dragon": [
    { anchor: "centre", size: 1.3 },
    () => [
      [new BoxGeometry(0.8, 0.16, 0.75), "#2a1206"],
      [new CylinderGeometry(0.5, 0.5, 0.16, 10).scale(1, 1, 0.5).translate(0, 0, 0.36), "#2a1206"],
      [new BoxGeometry(0.62, 0.2, 0.76).translate(0, 0, 0.1), "#ff7a14", { name: "glow" }],
      [new ConeGeometry(0.3, 0.9, 6).rotateX(-1.1).translate(0, 0.25, -0.3), "#ffd23c", { name: "glow" }],
    ],
  ],
  "shot:storm-teacup": [
    { anchor: "centre", size: 1.6 },
    () => [
      [new ConeGeometry(0.26, 0.9, 4).rotateX(FORWARDS).translate(0.14, 0, 0.4), "#ffe73d", { name: "glow" }],
      [
        new ConeGeometry(0.26, 0.9, 4).rotateX(-FORWARDS).translate(-0.14, 0, -0.3),
        "#ffe73d",
        { name: "glow" },
      ],
    ],
  ],
  "shot:octo-bath": [{ anchor: "centre", size: 1.8 }, bubble],
  bubble: [{ anchor: "centre", size: 1 }, bubble],
  tack: [
    { anchor: "ground", size: 0.75 },
    () => [
      [new CylinderGeometry(0.3, 0.36, 0.14, 8), "#c9a23c"],
      [new ConeGeometry(0.08, 0.7, 4).translate(0, 0.4, 0), "#ffffff"],
    ],
  ],
  flame: [
    { anchor: "ground", size: 1.3 },
    () => [
      [new ConeGeometry(0.34, 1, 6).translate(0, 0.72, 0), "#e8380a", { name: "glow" }],
      [ball(0.36).translate(0, 0.2, 0), "#e8380a", { name: "glow" }],
      [new ConeGeometry(0.2, 0.62, 5).translate(0, 0.45, 0.24), "#ffc21e", { name: "glow" }],
    ],
  ],
  beam: [
    { anchor: "ground", size: 1 },
    () => [[new CylinderGeometry(0.3, 1, 1, 20, 1, true), "#58ff8a", { ...GLASS, name: "glow" }]],
  ],
};
