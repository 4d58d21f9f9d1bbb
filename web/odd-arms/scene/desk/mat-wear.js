// What years of toy-making have left on the mat. All of it is flat, and duller than any toy.
import { circle, jitter, letter, line, paint, stamp, star, stroke, TURN } from "../pen.js";

/** @import { Pen } from "../pen.js" */

/** None is red, so that no ring can be taken for a warning. */
const PAINTS = ["#2f8fa8", "#b8922f", "#8062c0", "#c9c2b0", "#3f7fd0"];
const PENCIL = "#262c44";
/** Night Shift's lighting makes this green shine. */
const LUMINOUS = "#7fb56a";

/** @param {Pen} pen */
export function addWear(pen) {
  stroke(pen, 0.03, 0.1, () => {
    for (let cut = 0; cut < 110; cut++) {
      const [x, z] = [Math.cos(cut * 2.4), Math.sin(cut * 2.4)].map((way) => way * 2.6 * Math.sqrt(cut));
      line(pen, x, z, x + 3 * jitter(cut), z + 2 * jitter(-cut));
    }
  });
  stamp(pen, stripCuts, [-8, 2, 1.2], [9, -14, 0.3], [19, 3, 2], [-2, 15, -0.4], [-19, -17, 0.8]);
  stamp(pen, sprayedStar, [-17, -1.5, 0.3], [11.5, 16.5, -0.2, 0.8], [4, -13.5, 0.6, 0.7]);
  stamp(pen, paintRings, [8.5, 3.5], [-6.5, -14, 2], [-19.5, 11, 4, 1.2], [19, -16, 1], [1, 18, 3, 0.8]);
  stamp(pen, splat, [-9.5, 8.5], [13.5, 7.5, 2, 0.7], [-1, -9.5, 4, 0.6], [20, 19, 1], [-21, -12, 3, 0.8]);
  stamp(pen, swatches, [17, -1.5, -0.2], [-14, -18, 0.3], [-5, 10.5, 0.15, 0.8]);
  stamp(pen, plan, [-11.5, -4.5, -0.2], [17.5, 10.5, 0.3, 0.9]);
  stamp(pen, note, [8.5, -8, 0.22], [-15.5, 9, -0.3], [-4.5, 20.5, 0.1, 0.9], [12, -18.5, -0.25]);
  stamp(
    pen,
    tape,
    [4, 8.6, -0.25],
    [-6, -18, 0.5],
    [20.5, -11, 1.2],
    [-20, 17.5, 0.6],
    [-19, -4.5, 2.6, 0.8],
  );
  stamp(pen, offcuts, [-5.5, -7.5], [6.5, 15, 2], [13, 1.5, 4], [-12, 13, 1], [1.5, -17.5, 3], [21, 5, 5]);
  for (let copy = 3; copy < 34; copy++) {
    const [x, z] = [Math.cos(copy * 2.4), Math.sin(copy * 2.4)].map((way) => way * 4.1 * Math.sqrt(copy));
    stamp(pen, () => paint(pen, LUMINOUS, 0.85, () => star(pen, 0.42 + 0.14 * jitter(copy))), [x, z, copy]);
  }
}

/** @param {Pen} pen */
function stripCuts(pen) {
  stroke(pen, 0.04, 0.22, () => {
    for (let cut = 0; cut < 6; cut++)
      line(pen, jitter(cut) * 0.5 - 2.5, cut * 0.4, 2.5 + jitter(-cut), cut * 0.43);
  });
}

/**
 * Overspray, round where a cut-out lay.
 * @param {Pen} pen
 * @param {number} copy
 */
function sprayedStar(pen, copy) {
  const mist = pen.createRadialGradient(0, 0, 0.8, 0, 0, 3.2);
  mist.addColorStop(0, PAINTS[(2 * copy + 2) % PAINTS.length]);
  mist.addColorStop(1, `${PAINTS[(2 * copy + 2) % PAINTS.length]}00`);
  Object.assign(pen, { fillStyle: mist, globalAlpha: 0.55 }).beginPath();
  star(pen, 1.9);
  pen.rect(-4, -4, 8, 8);
  pen.fill("evenodd");
}

/**
 * @param {Pen} pen
 * @param {number} copy
 */
function paintRings(pen, copy) {
  for (let arc = 0; arc < 7; arc++) {
    const [shift, from] = [arc < 4 ? 0 : 0.9, arc * 1.7 + copy];
    const trace = () => pen.arc(shift, shift * 0.6, 1.35 + 0.04 * jitter(arc), from, from + 2.6);
    stroke(pen, 0.16 + 0.09 * jitter(arc + copy), 0.38, trace, PAINTS[copy % PAINTS.length]);
  }
}

/**
 * @param {Pen} pen
 * @param {number} copy
 */
function splat(pen, copy) {
  paint(pen, PAINTS[(copy + 1) % PAINTS.length], 0.5, () => {
    circle(pen, 0, 0, 0.6);
    for (let drop = 0; drop < 18; drop++) {
      const reach = 0.45 + 2.2 * jitter(drop + copy) ** 4;
      circle(pen, reach * Math.cos(drop * 2.4), reach * Math.sin(drop * 2.4), 0.3 / (0.6 + reach * reach));
    }
  });
}

/** @param {Pen} pen */
function swatches(pen) {
  for (const [row, colour] of PAINTS.slice(0, 3).entries()) {
    for (let hair = 0; hair < 5; hair++) {
      const z = row * 0.75 + hair * 0.1;
      stroke(pen, 0.13, 0.4, () => line(pen, 0, z, 2.6 + 0.5 * jitter(hair + 5 * row), z - 0.2), colour);
    }
  }
}

/**
 * A piece of paper with a thin shadow.
 * @param {Pen} pen
 * @param {string} colour
 * @param {...number} corners
 */
function paper(pen, colour, ...corners) {
  stamp(pen, () => paint(pen, "#050a18", 0.5, () => line(pen, ...corners)), [0.09, 0.09]);
  paint(pen, colour, 1, () => line(pen, ...corners));
}

/**
 * A torn blueprint for a wind-up monster.
 * @param {Pen} pen
 */
function plan(pen) {
  const tear = [2, 1.4, 0.8, 0.2, -0.4, -1, -1.6, -2].flatMap((z) => [2.8 + 0.25 * jitter(z), z]);
  paper(pen, "#2f538f", -3, -2, -3, 2, ...tear);
  stroke(pen, 0.07, 0.6, () => {
    for (const [x, z, radius] of [
      [-0.6, 0, 1.25],
      [-1.1, -0.45, 0.22],
      [-0.2, -0.45, 0.22],
      [1.6, -0.35, 0.32],
      [1.6, 0.35, 0.32],
    ])
      circle(pen, x, z, radius);
    line(pen, -1.5, 0.25, -1.2, 0.65, -0.9, 0.25, -0.6, 0.65, -0.3, 0.25, 0, 0.65, 0.3, 0.25, -1.5, 0.25);
    line(pen, 0.65, 0, 1.4, 0);
    line(pen, -2.2, -1.25, -2.5, -1.25, -2.5, 1.25, -2.2, 1.25);
  });
  letter(pen, "No. 9", 1.5, 1.45, 0.55, 0.6);
  stamp(pen, tape, [-2.8, -1.8, -0.7, 0.4]);
}

/**
 * @param {Pen} pen
 * @param {number} copy
 */
function note(pen, copy) {
  const colour = ["#8f8558", "#86708c", "#5f8494"][copy % 3];
  paper(pen, colour, -1.5, -1.5, 1.5, -1.5, 1.5, 0.9, 0.9, 1.5, -1.5, 1.5);
  paint(pen, "#fff8ec", 0.25, () => line(pen, 1.5, 0.9, 0.9, 1.5, 0.85, 0.85));
  const noughtsAndCrosses = () => {
    for (const at of [-0.35, 0.35]) {
      line(pen, at, -1.05, at + 0.05, 1);
      line(pen, -1.05, at, 1, at - 0.05);
    }
    for (const at of [-0.72, 0, 0.68]) circle(pen, at, -at, 0.19);
    line(pen, -0.9, -0.9, -0.55, -0.55);
    line(pen, -0.55, -0.9, -0.9, -0.55);
  };
  const cat = () => {
    pen.arc(0, 0.1, 0.8, -0.4, Math.PI + 0.4);
    for (const [x, z] of [
      [-0.7, -1],
      [-0.25, -0.6],
      [0.25, -0.6],
      [0.7, -1],
      [0.74, -0.2],
    ])
      pen.lineTo(x, z);
    for (const side of [-1, 1]) {
      circle(pen, side * 0.3, 0, 0.05);
      line(pen, side * 0.5, 0.35, side * 1.2, 0.25);
    }
    line(pen, -0.2, 0.45, 0, 0.3, 0.2, 0.45);
  };
  stroke(pen, 0.08, 0.75, copy % 2 ? noughtsAndCrosses : cat, PENCIL);
}

/**
 * Masking tape, or every other time a striped kind.
 * @param {Pen} pen
 * @param {number} copy
 */
function tape(pen, copy) {
  const end = (/** @type {number} */ x) =>
    [0, 1, 2, 3, 4].flatMap((tooth) => [x + (tooth % 2) * 0.16, x * (tooth - 2) * 0.11]);
  paint(pen, copy % 2 ? "#5f9cb0" : "#c9b48a", 0.5, () => line(pen, ...end(-2.4), ...end(2.4)));
  pen.clip();
  if (copy % 2)
    stroke(pen, 0.16, 0.25, () => [-2, -1, 0, 1, 2].map((x) => line(pen, x - 0.4, 1, x + 0.4, -1)), "#fff");
  else stroke(pen, 0.03, 0.3, () => line(pen, 0.6, -0.6, 0.8, 0.6), PENCIL);
}

/**
 * @param {Pen} pen
 * @param {number} copy
 */
function offcuts(pen, copy) {
  const colour = ["#7d7f8c", "#7a6850", "#5d5a8c"][copy % 3];
  paper(pen, colour, 0, 0, 1.7, 0.3, 0.3, 1);
  paper(pen, colour, -2.2, 0.9, -0.3, 1.6, -0.4, 1.85, -2.3, 1.15);
  paint(pen, colour, 1, () => {
    for (let hole = 0; hole < 4; hole++)
      circle(pen, 1.4 * Math.cos(hole * TURN * 0.13 + 3.5), -0.3 + jitter(hole), 0.13);
  });
}
