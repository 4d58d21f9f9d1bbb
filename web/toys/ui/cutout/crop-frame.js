import { clamp } from "../../../kit/base/clamp.js";
import { el } from "../../../kit/ui/dom.js";

/** @import { Box } from "../../raster/grid.js" */

/** All in shares of the picture's sides. */
const LEAST_SIDE = 0.08;
const KEY_STEP = 0.02;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * How far an arrow key moves a thing over the picture. Undefined for any other key.
 * @param {KeyboardEvent} event
 */
export function arrowStep(event) {
  const way = /** @type {number[] | undefined} */ (Reflect.get(ARROWS, event.key));
  if (!way) return undefined;
  event.preventDefault();
  event.stopPropagation();
  return way.map((part) => part * KEY_STEP * (event.shiftKey ? 5 : 1));
}

/** A frame over a picture, whose corners are dragged or moved by the arrow keys. It fills its parent. */
export class CropFrame {
  element = el("div", { class: "crop" });
  /** @type {Box} */
  #box = { left: 0, top: 0, right: 1, bottom: 1 };

  /** @param {(box: Box) => void} settle called when a corner is let go */
  constructor(settle) {
    for (const down of /** @type {const} */ (["top", "bottom"])) {
      for (const across of /** @type {const} */ (["left", "right"])) this.#addCorner(across, down, settle);
    }
  }

  /** @param {Box} box */
  show(box) {
    this.#box = box;
    for (const [side, share] of Object.entries(box))
      this.element.style.setProperty(`--crop-${side}`, `${100 * share}%`);
  }

  /**
   * @param {"left" | "right"} across
   * @param {"top" | "bottom"} down
   * @param {(box: Box) => void} settle
   */
  #addCorner(across, down, settle) {
    const corner = el("button", {
      type: "button",
      class: `${across} ${down}`,
      "data-label": `cutout.${down}.${across}`,
    });
    this.element.append(corner);
    /** @type {Box | undefined} as it was when the corner was taken hold of */
    let from;
    let grip = [0, 0];
    /** @type {(start: Box, x: number, y: number) => void} */
    const move = (start, x, y) => {
      const { left, top, right, bottom } = start;
      this.show({
        ...start,
        [across]:
          across === "left" ? clamp(left + x, 0, right - LEAST_SIDE) : clamp(right + x, left + LEAST_SIDE, 1),
        [down]:
          down === "top" ? clamp(top + y, 0, bottom - LEAST_SIDE) : clamp(bottom + y, top + LEAST_SIDE, 1),
      });
    };
    const letGo = () => {
      if (from && from !== this.#box) settle(this.#box);
      from = undefined;
    };
    corner.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      corner.setPointerCapture(pointerId);
      [from, grip] = [this.#box, [clientX, clientY]];
    });
    corner.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      const { width, height } = this.element.getBoundingClientRect();
      if (from && corner.hasPointerCapture(pointerId))
        move(from, (clientX - grip[0]) / width, (clientY - grip[1]) / height);
    });
    corner.addEventListener("keydown", (event) => {
      const step = arrowStep(event);
      if (!step) return;
      from ??= this.#box;
      move(this.#box, step[0], step[1]);
    });
    for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) corner.addEventListener(type, letGo);
  }
}
