// The lamp's pool and the props' shadows, painted in, so that Low has them too.
import { circle, line } from "../pen.js";

/** @import { Pen } from "../pen.js" */

/** Far enough that only a shape's shadow lands on the mat. */
const OFF_THE_MAT = 100;

/** @param {Pen} pen */
export function addLight(pen) {
  // Warm light on navy, mixed as paint, would be brown. So the pool is the mat's own blue, brighter.
  const pool = pen.createRadialGradient(-12, -12, 0, -8, -8, 27);
  pool.addColorStop(0, "#8cc4e844");
  pool.addColorStop(0.5, "#5fa0e626");
  pool.addColorStop(1, "#3f70e000");
  Object.assign(pen, { fillStyle: pool, globalAlpha: 1 });
  pen.fillRect(-25, -25, 50, 50);

  const pixels = pen.getTransform().a;
  Object.assign(pen, { fillStyle: "#000", shadowColor: "#040818", globalAlpha: 0.3 });
  Object.assign(pen, { shadowBlur: 0.6 * pixels, shadowOffsetX: OFF_THE_MAT * pixels });
  pen.translate(-OFF_THE_MAT, 0);
  pen.beginPath();
  // The boxes and the spools on the left, then the tray and the tool roll's brushes in front.
  line(pen, -26, -12, -19.5, -15.5, -19.5, -19, -21.5, -18, -21.5, -22, -26, -20);
  line(pen, -26, 13, -20, 9.6, -19.4, 10.4, -18.6, 9.8, -20.2, 6.2, -21, 6.6, -20.8, 7.4, -26, 10);
  line(pen, 7, 26, 9, 22.6, 20, 21.8, 19, 26);
  for (const x of [-17, -14.5, -12, -9.5])
    line(pen, x, 26, x + 2.4, 21.5 + (x % 2), x + 3, 21.9 + (x % 2), x + 1, 26);
  circle(pen, 14, 22, 1.4);
  pen.fill();
}
