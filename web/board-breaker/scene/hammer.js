import { mix, unit } from "./pen.js";

/** @import { Pen } from "./pen.js" */
/** @import { Pose } from "./pose.js" */

export const HEAD_LENGTH = 66;
const GRIP_LENGTH = 74;
/** The handle's tubes, from the one in the hand outwards. Each slides out of the one before. */
const TUBES = [
  { width: 10.5, colour: "#8a5528" },
  { width: 8.6, colour: "#9d6331" },
  { width: 7, colour: "#b0733a" },
  { width: 5.6, colour: "#c08447" },
  { width: 4.6, colour: "#cf9656" },
];

/**
 * @param {Pen} pen
 * @param {Pose} pose
 */
export function drawHammer(pen, pose) {
  drawHandle(pen, pose);
  pen.at({ x: pose.x, y: pose.y, angle: pose.tilt }, () => {
    const end = HEAD_LENGTH / 2;
    pen.box([-8, 12, 16, 12, 3], "#e2b04a", 2.5);
    pen.box([-end + 6, -16, HEAD_LENGTH - 12, 32, 3], "#8d98a5");
    pen.box([-end + 6, 7, HEAD_LENGTH - 12, 9], "#717c8a");
    pen.line(`M${-end + 19}-9H${end - 19}`, "#cbd3db", 3.5);
    pen.box([-end + 6, -16, HEAD_LENGTH - 12, 32, 3], "#0000", 3);
    for (const x of [-end, end - 13]) {
      pen.box([x, -20, 13, 40, 4], "#b4bdc7", 3);
      pen.line(`M${x + 6.5}-13v9`, "#eef2f5", 3);
    }
  });
}

/**
 * The handle whips like a fishing rod, which brings the head in face first.
 * @param {Pen} pen
 * @param {Pose} pose
 */
function drawHandle(pen, { handX, handY, x, y, tilt }) {
  const [down, right] = [Math.cos(tilt), -Math.sin(tilt)];
  const [tipX, tipY] = [x + 20 * right, y + 20 * down];
  const length = Math.hypot(tipX - handX, tipY - handY);
  const whip = Math.min(0.4 * length, 80);
  const bendX = mix(tipX + whip * right, handX, 0.1);
  const bendY = mix(tipY + whip * down, handY, 0.1);
  const [midX, midY] = [mix(handX, bendX, 0.4), mix(handY, bendY, 0.4)];
  const point = (/** @type {number} */ t) => {
    const along = (/** @type {number[]} */ [a, b, c, d]) =>
      (1 - t) ** 3 * a + 3 * t * (1 - t) * mix(b, c, t) + t ** 3 * d;
    return { x: along([handX, midX, bendX, tipX]), y: along([handY, midY, bendY, tipY]) };
  };
  /** @type {(from: number, to: number) => string} */
  const stretch = (from, to) =>
    `M${Array.from({ length: 9 }, (_, i) => point(mix(from, to, i / 8)))
      .map((dot) => `${dot.x} ${dot.y}`)
      .join("L")}`;

  const first = 0.7 * unit(GRIP_LENGTH / length);
  const ends = TUBES.map((_, index) => mix(first, 1, (index / (TUBES.length - 1)) ** 1.25));
  for (const [index, { width, colour }] of [...TUBES.entries()].reverse()) {
    pen.line(stretch(ends[index - 1] ?? -14 / length, ends[index]), colour, width, 2.2);
    const shown = index === 0 || (index < TUBES.length - 1 && length > 1.6 * GRIP_LENGTH);
    if (!shown) continue;
    const [ring, past] = [point(ends[index]), point(ends[index] + 0.01)];
    pen.at({ ...ring, angle: Math.atan2(past.y - ring.y, past.x - ring.x) }, () =>
      pen.box([-2, -width / 2 - 2.5, 8, width + 5, 1.5], "#e2b04a", 2),
    );
  }
}
