// The small things that are the same in every set: shots, crystals and the turntable.
import {
  BoxGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshStandardMaterial,
  OctahedronGeometry,
  SphereGeometry,
  TorusGeometry,
} from "three";
import { Model } from "../../../kit/models/model.js";

/** @typedef {[import("three").BufferGeometry, string, import("three").MeshStandardMaterialParameters?]} Piece */

const BRASS = { metalness: 1, roughness: 0.28 };
export const ball = (/** @type {number} */ radius) => new SphereGeometry(radius, 8, 5);

/** @typedef {Record<string, [SlotShape, () => Piece[]]>} Recipes by slot. Shots fly towards +Z. */

/** @type {Recipes} */
const SMALL_MODELS = {
  "shot:duck": [
    { anchor: "centre", size: 1.25 },
    () => [
      [new CapsuleGeometry(0.2, 0.7, 2, 7).rotateX(Math.PI / 2), "#ee3524"],
      [ball(0.3).scale(1, 0.8, 1.25).translate(0, 0.28, -0.05), "#ffc814"],
      [ball(0.22).translate(0, 0.6, 0.2), "#ffc814"],
      [ball(0.12).scale(1.2, 0.5, 1.2).translate(0, 0.56, 0.44), "#ff6a14"],
    ],
  ],
  "shot:toaster": [
    { anchor: "centre", size: 0.85 },
    () => [
      [new BoxGeometry(0.8, 0.14, 0.75), "#8a3c0c"],
      [new CylinderGeometry(0.5, 0.5, 0.14, 12).scale(1, 1, 0.5).translate(0, 0, 0.36), "#8a3c0c"],
      [new BoxGeometry(0.64, 0.17, 0.78).translate(0, 0, 0.1), "#f0a83c"],
      [new BoxGeometry(0.24, 0.26, 0.24).rotateY(0.5).translate(0, 0, 0.1), "#ffe73d"],
    ],
  ],
  "shot:teapot": [
    { anchor: "centre", size: 1.3 },
    () => [
      [ball(0.42), "#f08a1c"],
      [new ConeGeometry(0.36, 0.7, 10).rotateX(-Math.PI / 2).translate(0, 0, -0.56), "#f08a1c"],
    ],
  ],
  "shot:bubble-gun": [
    { anchor: "centre", size: 1.15 },
    () => [[new SphereGeometry(0.5, 10, 7), "#8ff0ff", { transparent: true, roughness: 0.08 }]],
  ],
  crystal: [
    { anchor: "centre", size: 0.95 },
    () => [[new OctahedronGeometry().scale(0.62, 1, 0.62), "#ffffff"]],
  ],
  turntable: [
    { anchor: "hull", size: 2.9 },
    () => [
      [new CylinderGeometry(1.6, 1.65, 0.2, 64).translate(0, 0.1, 0), "#ff4a2e"],
      [new TorusGeometry(1.52, 0.05, 8, 64).rotateX(Math.PI / 2).translate(0, 0.22, 0), "#d9a441", BRASS],
      [new CylinderGeometry(1.46, 1.5, 0.12, 64).translate(0, 0.26, 0), "#e9d8b8", { roughness: 0.6 }],
    ],
  ],
};

/**
 * @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots
 * @param {Recipes} [recipes]
 */
export function addSmallModels(modelSlots, recipes = SMALL_MODELS) {
  for (const [slot, [shape, pieces]] of Object.entries(recipes)) {
    const meshes = pieces().map(
      ([geometry, color, finish]) =>
        new Mesh(geometry, new MeshStandardMaterial({ color, roughness: 0.3, ...finish })),
    );
    modelSlots.override(slot, new Model(shape, new Group().add(...meshes)));
  }
}
