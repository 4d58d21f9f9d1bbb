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
    pose(stance, piece, heading) {
      const swim = piece.age * 7 + 2 * piece.serial;
      stance.on(piece, 1 + 0.45 * Math.sin(swim)).turned(heading, -0.4 * Math.cos(swim));
    },
  },
  pinata: {
    trail: TRAILS.sweets,
    pose: (stance, piece, heading) =>
      stance
        .on(piece, 1.4 + 0.4 * bounce(piece.age + piece.serial / 3, 3))
        .turned(towardsCamera(heading, 1.3), 0.3 * Math.sin(piece.age * 9 + piece.serial) - 0.2)
        .sized(0.95),
  },
  "royal-flush": {
    trail: TRAILS.water,
    pose: (stance, piece, heading) =>
      stance
        .on(piece, 1.05 + 0.25 * bounce(piece.age + piece.serial / 3, 4))
        .turned(towardsCamera(heading, 0.8), -0.2)
        .sized(0.88),
  },
  "banana-split": {
    trail: TRAILS.frost,
    pose: (stance, piece, heading) =>
      stance.on(piece, 1.5).turned(towardsCamera(heading, 0.5), -0.3, 0.35 * Math.sin(piece.age * 11)),
  },
  "pizza-ufo": {
    pose: (stance, piece) =>
      stance
        .on(piece, 1 + (UFO_HEIGHT - 1) * Math.min(1, piece.age * 2.5))
        .turned(0, 0.1 * Math.cos(piece.age * 5), 0.15 * Math.sin(piece.age * 5))
        .sized(1.15),
  },
  "crab-croissant": {
    trail: TRAILS.crumbs,
    pose: (stance, piece, heading) =>
      stance
        .on(piece, 0.7 + 0.15 * bounce(piece.age, 9))
        .turned(towardsCamera(heading, 0.4), -0.3, 0.16 * Math.sin(piece.age * 26 + piece.serial)),
  },
  kangaroo: {
    pose(stance, piece, heading) {
      const hop = bounce(piece.age, 2.8);
      stance
        .on(piece, 1.5 + 2.2 * hop)
        .turned(towardsCamera(heading, 1.1), -0.2)
        .sized(1.2, 0.8 + 0.35 * hop);
    },
  },
  "donut-hole": {
    trail: TRAILS.stardust,
    pose: (stance, piece) =>
      stance
        .on(piece, 1.8)
        .turned(0, 0.2 * Math.cos(piece.age * 6), 0.2 * Math.sin(piece.age * 6))
        .sized(1.15),
  },
  "mother-duck": { shot: "shot:mother-duck", trail: TRAILS.exhaust },
  "toast-dragon": { shot: "shot:toast-dragon", trail: TRAILS.fire },
  "storm-teacup": { shot: "shot:storm-teacup" },
  "octo-bath": { shot: "shot:octo-bath" },
};
