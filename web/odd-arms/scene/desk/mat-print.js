// What the mat's maker printed on it.
import { circle, letter, line, stamp, stroke, TURN } from "../pen.js";

/** @import { Pen } from "../pen.js" */

const EDGE = 24;
const SIDES = [0, 1, 2, 3].map((side) => [0, 0, (side * TURN) / 4]);

/** @param {Pen} pen */
export function printGuides(pen) {
  grid(pen, 1, 0.035, 0.07);
  grid(pen, 4, 0.06, 0.13);
  stamp(pen, edgeRuler, ...SIDES);
  stamp(pen, dial, [0, 0]);
  stamp(pen, protractor, [-12, 20], [14, -6, 0, 0.85]);
  stamp(pen, paperSizes, [-10, -10, 0, 0.7]);
  for (const x of [-18, 18]) for (const z of [-21.8, 22.2]) letter(pen, "ODD ARMS", x, z, 2.2, 0.13);
}

/**
 * @param {Pen} pen
 * @param {number} step
 * @param {number} width
 * @param {number} opacity
 */
function grid(pen, step, width, opacity) {
  stroke(pen, width, opacity, () => {
    for (let at = -EDGE; at <= EDGE; at += step) {
      line(pen, at, -EDGE, at, EDGE);
      line(pen, -EDGE, at, EDGE, at);
    }
  });
}

/** @param {Pen} pen */
function edgeRuler(pen) {
  stroke(pen, 0.05, 0.22, () => {
    line(pen, -EDGE, EDGE, EDGE, EDGE);
    for (let at = -EDGE; at <= EDGE; at += 0.25) line(pen, at, EDGE, at, EDGE + (at % 1 ? 0.25 : 0.55));
  });
  stroke(pen, 0.04, 0.08, () => line(pen, 4.6, 4.6, 16, 16));
}

/**
 * @param {Pen} pen
 * @param {number} radius
 * @param {number} degrees
 */
function degreeMarks(pen, radius, degrees) {
  const at = (/** @type {number} */ degree, /** @type {number} */ reach) => [
    reach * Math.cos((degree * TURN) / 360),
    -reach * Math.sin((degree * TURN) / 360),
  ];
  stroke(pen, 0.045, 0.15, () => {
    pen.arc(0, 0, radius, 0, (-degrees * TURN) / 360, true);
    for (let degree = 0; degree <= degrees; degree += 2) {
      line(pen, ...at(degree, radius), ...at(degree, radius - (degree % 10 ? 0.25 : 0.55)));
    }
  });
  for (let degree = 30; degree < degrees; degree += 30) {
    const [x, z] = at(degree, radius - 1.15);
    letter(pen, degree, x, z, 0.62, 0.15);
    stroke(pen, 0.04, 0.08, () => line(pen, ...at(degree, radius * 0.3), ...at(degree, radius - 1.8)));
  }
}

/** @param {Pen} pen */
function dial(pen) {
  degreeMarks(pen, 6.4, 360);
  stroke(pen, 0.06, 0.1, () => circle(pen, 0, 0, 1.92));
}

/** @param {Pen} pen */
function protractor(pen) {
  degreeMarks(pen, 7, 180);
  stroke(pen, 0.07, 0.15, () => {
    line(pen, -7, 0, 7, 0);
    pen.arc(0, 0, 2.1, 0, Math.PI, true);
  });
}

/** @param {Pen} pen */
function paperSizes(pen) {
  pen.setLineDash([0.4, 0.3]);
  for (const [index, width] of [11, 7.8, 5.5].entries()) {
    stroke(pen, 0.07, 0.12, () => line(pen, -width, 0, -width, -width * 1.3, 0, -width * 1.3));
    letter(pen, `A${4 + index}`, 0.9 - width, 0.8 - width * 1.3, 0.9, 0.15);
  }
}
