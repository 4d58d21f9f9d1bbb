// The marks of speed and impact.
import { catalogue } from "../catalogue.js";
import { HEAD_LENGTH } from "./hammer.js";
import { mix, smooth } from "./pen.js";
import { onArc } from "./pose.js";

/** @import { Pen, Point } from "./pen.js" */

const SMEAR = { places: 62, from: 44, steps: 14, halfWidth: 19 };
export const STAR_SECONDS = 0.2;

/**
 * A streak that tapers away behind the head.
 * @param {Pen} pen
 * @param {{place: number, back: number}} swing
 */
export function drawSmear(pen, { place, back }) {
  if (place <= SMEAR.from) return;
  const tail = Math.max(SMEAR.from, place - SMEAR.places);
  const edge = (/** @type {number} */ side) =>
    Array.from({ length: SMEAR.steps + 1 }, (_, step) => {
      const { x, y } = onArc(Math.min(mix(tail, place, step / SMEAR.steps), catalogue.arc.length - 1));
      return `${x - HEAD_LENGTH / 2} ${y + (side * SMEAR.halfWidth * step) / SMEAR.steps}`;
    });
  const outline = `M${[...edge(-1), ...edge(1).reverse()].join("L")}z`;
  pen.at({ x: 0, y: 0, alpha: 1 - smooth(back * 5) }, () => pen.shape(outline, "#ffffffb8"));
}

/**
 * @param {Pen} pen
 * @param {Point & {force: number, age: number}} blow
 */
export function drawStar(pen, { x, y, force, age }) {
  const spent = age / STAR_SECONDS;
  const points = Array.from({ length: 18 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / 9, index % 2 ? 0.46 : 1 - 0.14 * (index % 3)];
    return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
  });
  const size = mix(26, 76, force) * (0.8 + 0.4 * spent);
  pen.at({ x: x + 6, y, wide: size, alpha: 1 - smooth(spent * 2 - 1) }, () => {
    pen.shape(`M${points.join("L")}z`, "#ffc233");
    pen.at({ x: 0, y: 0, wide: 0.68 }, () => pen.shape(`M${points.join("L")}z`, "#fffbe6"));
  });
}
