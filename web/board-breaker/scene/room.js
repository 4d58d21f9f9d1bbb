// The workshop behind the action. Its furniture is pale and has no outline, so that it stays behind.
import { catalogue } from "../catalogue.js";
import { INK } from "./pen.js";

/** @import { Pen } from "./pen.js" */
/** @import { View } from "./camera.js" */

const { floor, stand } = catalogue;
const WALL_FOOT = floor + 1;
const PLANK = 74;
const BRICKS = ["#b8543c", "#c9674a", "#a94b37"];
const FLAGS = ["#e39a7b", "#ecc06c", "#9fbfa8", "#9db8c9"];

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {number} sway of the lamp, in radians
 */
export function drawRoom(pen, view, sway) {
  const { left, top, right } = view;
  pen.box([left, top, right - left, WALL_FOOT - top], "#f0d9b0");
  pen.box([left, WALL_FOOT - 16, right - left, 16], "#e2c596");
  drawWindow(pen);
  drawShelf(pen);
  drawFlags(pen, view);
  drawLamp(pen, top, sway);
  drawFloor(pen, view);
  pen.box([left, top, 12, WALL_FOOT - top], "#c79a62");
  pen.box([left + 12, top, 4, WALL_FOOT - top], "#b0824c");
  drawStand(pen);
}

/**
 * @param {Pen} pen
 * @param {View} view
 */
function drawFloor(pen, { left, right, bottom }) {
  const depth = bottom - WALL_FOOT;
  pen.box([left, WALL_FOOT, right - left, depth], "#573823");
  let seams = "";
  for (let x = Math.floor(left / PLANK) * PLANK; x < right + depth; x += PLANK) {
    seams += `M${x} ${WALL_FOOT + 2}l${-depth * 0.8} ${depth}`;
  }
  pen.line(seams, "#442a19", 3);
  pen.box([left, WALL_FOOT, right - left, 4], "#3d2516");
}

/** @param {Pen} pen */
function drawWindow(pen) {
  pen.at({ x: 290, y: 150 }, () => {
    pen.box([-8, -8, 126, 128, [63, 63, 4, 4]], "#dcb985");
    pen.box([0, 0, 110, 114, [55, 55, 0, 0]], "#cfe6e4");
    pen.oval([78, 38, 13], "#fff0b8");
    pen.shape("M12 62a8 8 0 0 1 7-11 11 11 0 0 1 20-2 7 7 0 0 1 5 13z", "#f6fbf7");
    pen.shape("M0 114V92q26-20 56 2 28-24 54-12v32z", "#b3d1a6");
    pen.line("M55 0V114M0 68H110", "#dcb985", 5);
    pen.box([-16, 114, 142, 10, 4], "#cfa871");
  });
}

/** @param {Pen} pen */
function drawShelf(pen) {
  pen.at({ x: 446, y: 300 }, () => {
    pen.shape("M10 6h12L10 22zM82 6H70l12 16z", "#d6b37f");
    pen.box([0, 0, 92, 7, 3], "#cfa871");
    pen.shape("M22-18Q4-26 8-42q13 5 14 24 0-22 14-30 4 20-14 30z", "#a3c096");
    pen.shape("M10-19h24L31 0H13z", "#dca183");
    pen.box([44, -22, 19, 22, 3], "#b4c6cc");
    pen.box([44, -15, 19, 8], "#f7ecd4");
    pen.box([68, -15, 16, 15, 3], "#e6c274");
  });
}

/**
 * @param {Pen} pen
 * @param {View} view
 */
function drawFlags(pen, { left, right }) {
  const [span, sag, count] = [310, 34, 7];
  for (let start = Math.floor(left / span) * span; start < right; start += span) {
    pen.line(`M${start} -12q${span / 2} ${2 * sag} ${span} 0`, "#d2b07c", 2);
    for (let flag = 0; flag < count; flag++) {
      const along = (flag + 0.5) / count;
      const place = {
        x: start + span * along,
        y: 4 * sag * along * (1 - along) - 12,
        angle: 0.42 - 0.84 * along,
      };
      pen.at(place, () => pen.shape("M-13 0h26L0 28z", FLAGS[flag % FLAGS.length]));
    }
  }
}

/**
 * @param {Pen} pen
 * @param {number} ceiling
 * @param {number} sway
 */
function drawLamp(pen, ceiling, sway) {
  const x = catalogue.opening.board.x;
  const lamp = { x: x - 140 * sway, y: 34, angle: sway };
  pen.line(`M${x} ${Math.min(ceiling, -80)}L${lamp.x} ${lamp.y}`, "#a88758", 3);
  pen.at(lamp, () => {
    pen.shape("M-26 24h52l92 360h-236z", "#fff6d65c");
    pen.oval([0, 25, 10], "#fffbe2");
    pen.box([-6, -8, 12, 10, 2], "#a88758");
    pen.shape("M-30 25a30 26 0 0 1 60 0z", "#7fa595");
  });
}

/** @param {Pen} pen */
function drawStand(pen) {
  const [width, rows, height] = [stand.right - stand.left, 4, floor + 9 - stand.top];
  const course = height / rows;
  pen.oval([stand.left + width / 2, stand.top + height, width * 0.78, 7], "#0004");
  pen.box([stand.left - 2.5, stand.top - 2, width + 5, height + 4.5, 4], INK);
  pen.box([stand.left, stand.top, width, height, 2], "#e5cfae");
  for (let row = 0; row < rows; row++) {
    const joints = row % 2 ? [0, 0.25, 0.75, 1] : [0, 0.5, 1];
    for (const [brick, end] of joints.slice(1).entries()) {
      const [x, y] = [stand.left + width * joints[brick], stand.top + row * course];
      pen.box(
        [x + 0.8, y + 0.8, width * (end - joints[brick]) - 1.6, course - 1.6, 1.5],
        BRICKS[(row + brick * 2) % 3],
      );
    }
  }
}
