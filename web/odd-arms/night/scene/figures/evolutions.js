// How each evolution carries itself. They are characters, so they stay upright and mostly show their faces.
import { EVOLVED_TRAILS as TRAILS } from "../effects/bursts.js";

/** @type {(heading: number, most: number) => number} */
const towardsCamera = (heading, most) => most * Math.sin(heading);
/** @type {(age: number, rate: number) => number} from 0 to 1 */
const bounce = (age, rate) => Math.abs(Math.sin(age * rate * Math.PI));

export const UFO_HEIGHT = 4.2;
export const CLOUD_HEIGHT = 5.5;

/** @type {Record<string, import("../../../scene/layers/weapons.js").Evolved>} */
export const EVOLVED = {
  "shark-saw": {
    trail: TRAILS.water,
    pose: ({ age, id }, yaw) => ({
      y: 1 + 0.45 * Math.sin(age * 7 + 2 * id),
      yaw,
      lean: -0.4 * Math.cos(age * 7 + 2 * id),
    }),
  },
  pinata: {
    trail: TRAILS.sweets,
    pose: ({ age, id }, heading) => ({
      y: 1.4 + 0.4 * bounce(age + id / 3, 3),
      yaw: towardsCamera(heading, 1.3),
      lean: 0.3 * Math.sin(age * 9 + id) - 0.2,
      size: 0.95,
    }),
  },
  "royal-flush": {
    trail: TRAILS.water,
    pose: ({ age, id }, heading) => ({
      y: 1.05 + 0.25 * bounce(age + id / 3, 4),
      yaw: towardsCamera(heading, 0.8),
      lean: -0.2,
      size: 0.88,
    }),
  },
  "banana-split": {
    trail: TRAILS.frost,
    pose: ({ age }, heading) => ({
      y: 1.5,
      yaw: towardsCamera(heading, 0.5),
      lean: -0.3,
      roll: 0.35 * Math.sin(age * 11),
    }),
  },
  "pizza-ufo": {
    pose: ({ age }) => ({
      y: 1 + (UFO_HEIGHT - 1) * Math.min(1, age * 2.5),
      roll: 0.15 * Math.sin(age * 5),
      lean: 0.1 * Math.cos(age * 5),
      size: 1.15,
    }),
  },
  "crab-croissant": {
    trail: TRAILS.crumbs,
    pose: ({ age, id }, heading) => ({
      y: 0.7 + 0.15 * bounce(age, 9),
      yaw: towardsCamera(heading, 0.4),
      lean: -0.3,
      roll: 0.16 * Math.sin(age * 26 + id),
    }),
  },
  kangaroo: {
    pose: ({ age }, heading) => ({
      y: 1.5 + 2.2 * bounce(age, 2.8),
      yaw: towardsCamera(heading, 1.1),
      lean: -0.2,
      stretch: 0.8 + 0.35 * bounce(age, 2.8),
      size: 1.2,
    }),
  },
  "donut-hole": {
    trail: TRAILS.stardust,
    pose: ({ age }) => ({ y: 1.8, roll: 0.2 * Math.sin(age * 6), lean: 0.2 * Math.cos(age * 6), size: 1.15 }),
  },
  "mother-duck": { shot: "shot:mother-duck", trail: TRAILS.exhaust },
  "toast-dragon": { shot: "shot:toast-dragon", trail: TRAILS.fire },
  "storm-teacup": { shot: "shot:storm-teacup" },
  "octo-bath": { shot: "shot:octo-bath" },
};
