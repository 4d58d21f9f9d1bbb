// Light and shade for the background of a shared picture. Colours have six hex digits.

/** @typedef {(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, colour: string, strength?: number) => void} Brush */

/** @type {Brush} */
export function glow(pen, x, y, radius, colour, strength = 1) {
  pen.save();
  pen.globalAlpha = strength;
  pen.fillStyle = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const [at, alpha] of Object.entries({ 0: "ff", 0.45: "90", 0.75: "28", 1: "00" }))
    pen.fillStyle.addColorStop(Number(at), colour + alpha);
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  pen.restore();
}

/** @type {Brush} */
export function rays(pen, x, y, radius, colour, strength) {
  pen.save();
  pen.beginPath();
  for (let ray = 0; ray < 16; ray++) {
    pen.moveTo(x, y);
    pen.arc(x, y, radius, (ray * Math.PI) / 8, ((ray + 0.5) * Math.PI) / 8);
  }
  pen.clip();
  glow(pen, x, y, radius, colour, strength);
  pen.restore();
}

/** @type {Brush} */
export function shadow(pen, x, y, radius, colour) {
  pen.save();
  pen.translate(x, y);
  pen.scale(1, 0.26);
  glow(pen, 0, 0, radius, colour, 0.9);
  pen.restore();
}
