// Drawing on the mat, in the world's units.

/** @typedef {CanvasRenderingContext2D} Pen */

export const TURN = 2 * Math.PI;
export const INK = "#b9d2ff";

/**
 * The same wobble for the same number, from -1 to 1.
 * @param {number} n
 */
export const jitter = (n) => Math.sin(n * 12.9898 + Math.sin(n * 78.233) * 43);

/**
 * Draws something at each of its places, about its own origin.
 * @param {Pen} pen
 * @param {(pen: Pen, copy: number) => void} draw
 * @param {...number[]} places x, z, and perhaps a turn and a size
 */
export function stamp(pen, draw, ...places) {
  for (const [copy, [x, z, turn = 0, size = 1]] of places.entries()) {
    pen.save();
    pen.translate(x, z);
    pen.rotate(turn);
    pen.scale(size, size);
    draw(pen, copy);
    pen.restore();
  }
}

/**
 * @param {Pen} pen
 * @param {number} lineWidth
 * @param {number} globalAlpha
 * @param {() => void} trace
 */
export function stroke(pen, lineWidth, globalAlpha, trace, strokeStyle = INK) {
  Object.assign(pen, {
    lineWidth,
    globalAlpha,
    strokeStyle,
    lineCap: "round",
    lineJoin: "round",
  }).beginPath();
  trace();
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {string} fillStyle
 * @param {number} globalAlpha
 * @param {() => void} trace
 */
export function paint(pen, fillStyle, globalAlpha, trace) {
  Object.assign(pen, { fillStyle, globalAlpha }).beginPath();
  trace();
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {...number} points x and z in turn
 */
export function line(pen, ...points) {
  for (let at = 0; at < points.length; at += 2) pen[at ? "lineTo" : "moveTo"](points[at], points[at + 1]);
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} z
 * @param {number} radius
 */
export function circle(pen, x, z, radius) {
  pen.moveTo(x + radius, z);
  pen.arc(x, z, radius, 0, TURN);
}

/**
 * @param {Pen} pen
 * @param {number} radius
 */
export function star(pen, radius) {
  for (let point = 0; point <= 10; point++) {
    const reach = point % 2 ? radius * 0.45 : radius;
    pen.lineTo(reach * Math.sin((point * TURN) / 10), -reach * Math.cos((point * TURN) / 10));
  }
}

/**
 * @param {Pen} pen
 * @param {string | number} text
 * @param {number} x
 * @param {number} z
 * @param {number} size
 */
export function letter(pen, text, x, z, size, globalAlpha = 0.4, fillStyle = INK) {
  // Browsers round a font of less than a few pixels.
  const font = "40px Anton";
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", fillStyle, globalAlpha });
  stamp(pen, () => pen.fillText(String(text), 0, 0), [x, z, 0, size / 40]);
}

/**
 * A blank canvas, as the pen that draws on it.
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [options]
 */
export function createPen(width, height, options) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", options));
}
