// Made-up pictures of figures whose silhouettes are known. A scene gives the RGB or RGBA at any x and y.
import { fromLine } from "../strokes.js";

export const [WIDTH, HEIGHT] = [300, 600];
export const PAPER = [244, 241, 232];
export const PENCIL = [85, 85, 92];
export const CLEAR = [0, 0, 0, 0];

/** How far a place is from the outline of a disc, which is negative inside it. */
const disc = (x, y, [midX, midY, radius]) => Math.sqrt((x - midX) ** 2 + (y - midY) ** 2) - radius;

const [HEAD, BELLY] = [
  [150, 170, 65],
  [150, 380, 95],
];
const CHEST = [150, 260, 45];
export const inSnowman = (x, y) => Math.min(disc(x, y, HEAD), disc(x, y, CHEST), disc(x, y, BELLY)) < 2;

/** Its belly's outline has a gap. */
export const snowman =
  (under, ink = PENCIL, fill = undefined) =>
  (x, y) => {
    const edge = Math.min(disc(x, y, HEAD), disc(x, y, CHEST), disc(x, y, BELLY));
    const eye = Math.min(disc(x, y, [128, 160, 6]), disc(x, y, [172, 160, 6])) < 0;
    if (eye || (Math.abs(edge) < 2 && disc(x, y, [232, 428, 9]) > 0)) return ink;
    return fill && edge < 0 ? fill : under(x, y);
  };

/** Its hands are 18 pixels from its head. `arms` may be others. */
export function stickFigure(
  under,
  arms = [
    [150, 215, 78, 185],
    [78, 185, 78, 100],
    [150, 215, 222, 185],
    [222, 185, 222, 100],
  ],
) {
  const lines = [[150, 180, 150, 380], [150, 380, 90, 520], [150, 380, 210, 520], ...arms];
  return (x, y) =>
    Math.abs(disc(x, y, [150, 130, 50])) < 2 || lines.some((line) => fromLine(x, y, line) < 2)
      ? PENCIL
      : under(x, y);
}

export const plain = (colour) => () => colour;

export const ruled =
  (rows, columns = Infinity) =>
  (x, y) =>
    (y - x / 22 + 600) % rows < 2 || (x + y / 22 + 9) % columns < 2 ? [143, 176, 216] : PAPER;

const times = (colour, light) => [colour[0] * light, colour[1] * light, colour[2] * light];

export const wood = (x, y) => times([150, 100, 60], 1 + 0.12 * Math.sin(x / 1.5 + Math.sin(y / 40)));

/** A sheet that is turned a little and lies on a table, with a thin shadow along its edge. */
export const onTable = (sheet, table) => (x, y) => {
  const beyond = Math.max(Math.abs(x - 150 + (y - 300) / 40) - 122, Math.abs(y - 300 - (x - 150) / 40) - 250);
  return beyond < 0 ? sheet(x, y) : times(table(x, y), beyond < 2 ? 0.75 : 1);
};

/** A phone's shadow comes in at an angle, and ends on the figure. */
export const shadowed = (scene, softness, angle) => (x, y) => {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const depth = Math.min((x - 150) * cos + (y - 330) * sin, 60 - Math.abs((x - 150) * sin - (y - 330) * cos));
  return times(scene(x, y), 1 - 0.5 / (1 + Math.exp(-depth / softness)));
};

/** Dim, warm, darker to one side, and noisy. */
export const photographed = (scene) => (x, y) => {
  const [[red, green, blue], light] = [scene(x, y), 0.85 - (0.2 * x) / WIDTH];
  const noise = ((Math.imul(x * 7919 + y * 104729, x * 31 + y * 17 + 1) >>> 8) % 7) - 3;
  return [red * light + noise, green * light * 0.94 + noise, blue * light * 0.85 + noise];
};

export function pictureOf(scene, width = WIDTH, height = HEIGHT) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data.set(scene(x, y), 4 * (y * width + x));
  return { data, width, height };
}
