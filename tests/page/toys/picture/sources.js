// Gives the page's code a picture without a canvas, and measures what it lifts.
import { coloured } from "../../../../web/toys/picture/colouring.js";
import { lift } from "../../../../web/toys/picture/lift.js";

const WHOLE = { left: 0, top: 0, right: 1, bottom: 1 };

/** Scales RGBA pixels, with a few samples to each. */
function sourceOf({ data, width, height }) {
  function render({ left, top, right, bottom }, across, down) {
    const pixels = new Uint8ClampedArray(4 * across * down);
    const [stepX, stepY] = [(width * (right - left)) / across, (height * (bottom - top)) / down];
    const samples = stepX === 1 ? 1 : Math.max(2, Math.ceil(stepX));
    for (let at = 0; at < across * down; at++) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let part = 0; part < samples * samples; part++) {
        const x = left * width + ((at % across) + ((part % samples) + 0.5) / samples) * stepX;
        const y =
          top * height + (Math.floor(at / across) + (Math.floor(part / samples) + 0.5) / samples) * stepY;
        const from = 4 * (Math.floor(y) * width + Math.floor(x));
        red += data[from] * data[from + 3];
        green += data[from + 1] * data[from + 3];
        blue += data[from + 2] * data[from + 3];
        alpha += data[from + 3];
      }
      pixels[4 * at] = red / alpha;
      pixels[4 * at + 1] = green / alpha;
      pixels[4 * at + 2] = blue / alpha;
      pixels[4 * at + 3] = alpha / samples / samples;
    }
    return { data: pixels, width: across, height: down };
  }
  return { width, height, render };
}

/** Places are in the given picture's pixels. */
export function lifted(picture, { crop = WHOLE, taps = [] } = {}) {
  const shares = taps.map(([x, y, keep = false]) => ({ x: x / picture.width, y: y / picture.height, keep }));
  const cutout = lift(sourceOf(picture), { crop, taps: shares });
  const { view, mask } = cutout;
  const { width, height } = cutout.picture;
  const cellAt = (x, y) => {
    const across = ((x + 0.5) / picture.width - view.left) / (view.right - view.left);
    const down = ((y + 0.5) / picture.height - view.top) / (view.bottom - view.top);
    return across >= 0 && across < 1 ? Math.floor(down * height) * width + Math.floor(across * width) : -1;
  };
  const has = (x, y) => mask[cellAt(x, y)] === 1;
  let colours;
  return {
    cutout,
    has,
    colourAt(x, y) {
      colours ??= coloured(cutout);
      return [...colours.subarray(4 * cellAt(x, y), 4 * cellAt(x, y) + 3)];
    },
    /** Intersection over union. */
    overlap(inside) {
      let [both, either] = [0, 0];
      for (let y = 0; y < picture.height; y += 2) {
        for (let x = 0; x < picture.width; x += 2) {
          both += Number(has(x, y) && inside(x, y));
          either += Number(has(x, y) || inside(x, y));
        }
      }
      return both / either;
    },
  };
}
