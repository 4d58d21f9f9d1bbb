// What years of toy-making have left on the mat. It is all in the mat's own blues, and as faint as its grid,
// so that nothing can be taken for a crystal, a shot or a warning.
import { circle, jitter, letter, line, stamp, stroke } from "../pen.js";

/** @import { Pen } from "../pen.js" */

/** @param {Pen} pen */
export function addWear(pen) {
  stroke(pen, 0.03, 0.06, () => {
    for (let cut = 0; cut < 90; cut++) {
      const [x, z] = [Math.cos(cut * 2.4), Math.sin(cut * 2.4)].map((way) => way * 2.8 * Math.sqrt(cut));
      line(pen, x, z, x + 3 * jitter(cut), z + 2 * jitter(-cut));
    }
  });
  stamp(pen, stripCuts, [-8, 2, 1.2], [9, -14, 0.3], [19, 3, 2], [-2, 15, -0.4], [-19, -17, 0.8]);
  stamp(pen, plan, [-15, -1.5, -0.2, 1.7], [16, 8.5, 0.25, 1.5]);
}

/** @param {Pen} pen */
function stripCuts(pen) {
  stroke(pen, 0.04, 0.09, () => {
    for (let cut = 0; cut < 6; cut++)
      line(pen, jitter(cut) * 0.5 - 2.5, cut * 0.4, 2.5 + jitter(-cut), cut * 0.43);
  });
}

/**
 * The plan of a wind-up monster, pressed through from a drawing.
 * @param {Pen} pen
 */
function plan(pen) {
  stroke(pen, 0.05, 0.12, () => {
    circle(pen, -0.6, 0, 1.25);
    for (const side of [-1, 1]) {
      circle(pen, -0.65 + 0.45 * side, -0.45, 0.22);
      circle(pen, 1.6, 0.35 * side, 0.32);
    }
    line(pen, -1.5, 0.25, -1.2, 0.65, -0.9, 0.25, -0.6, 0.65, -0.3, 0.25, 0, 0.65, 0.3, 0.25, -1.5, 0.25);
    line(pen, 0.65, 0, 1.4, 0);
    line(pen, -2.2, -1.25, -2.5, -1.25, -2.5, 1.25, -2.2, 1.25);
  });
  letter(pen, "No. 9", 1.5, 1.45, 0.55, 0.12);
}
