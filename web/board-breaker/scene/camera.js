import { Shake } from "../../kit/effects/shake.js";
import { mayFlash } from "../../kit/settings/settings.js";
import { find } from "../../kit/ui/dom.js";
import { mix, unit } from "./pen.js";

/** What must show: all the action if there is room or motion is unwanted, and otherwise its core. */
const WIDE = { left: -10, width: 790 };
const TIGHT = { left: 6, width: 672 };
/** A tight frame follows the flying board this far, which still keeps the character whole. */
const MOST_PAN = 96;
/** From the middle of the hammer's head to the frame's left edge, at the least. */
const HAMMER_ROOM = 54;
const TOP = 50;
const HEIGHT = 348;
/** The share of any spare height that goes to the wall. */
const SPARE_ABOVE = 0.62;
const POWER_LABEL = { x: 455, y: 78 };

/** @typedef {{left: number, top: number, right: number, bottom: number}} View the canvas's edges, in the scene */

/** Fits the scene into the space between the panels. */
export class Camera {
  shake = new Shake();
  #canvas;
  #arena = find("#arena");
  #label = find("#power");
  #pan = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * Sizes the canvas and makes the context draw in scene pixels.
   * @param {CanvasRenderingContext2D} context
   * @param {number} seconds
   * @param {{hammer: number, rightmost: number}} shown a tight frame leans right as far as the hammer allows
   * @returns {View}
   */
  aim(context, seconds, { hammer, rightmost }) {
    const canvas = this.#canvas;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const dots = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== dots[0] || canvas.height !== dots[1]) [canvas.width, canvas.height] = dots;

    const arena = this.#arena.getBoundingClientRect();
    const room = mayFlash() ? unit((arena.width - TIGHT.width) / (WIDE.width - TIGHT.width)) : 1;
    const span = mix(TIGHT.width, WIDE.width, room);
    const scale = Math.max(0.1, Math.min(arena.width / span, arena.height / HEIGHT));
    const x = arena.left + (arena.width - span * scale) / 2 - mix(TIGHT.left, WIDE.left, room) * scale;
    const y = arena.top + (arena.height - HEIGHT * scale) * SPARE_ABOVE - TOP * scale;
    this.#label.style.cssText = `--x: ${x + POWER_LABEL.x * scale}px; --y: ${y + POWER_LABEL.y * scale}px`;

    const wanted = room < 1 ? MOST_PAN * unit((rightmost - (arena.right - x) / scale) / MOST_PAN) : 0;
    const allowed = Math.max(0, hammer - HAMMER_ROOM + x / scale);
    this.#pan = Math.min(mix(wanted, this.#pan, Math.exp(-14 * seconds)), allowed);
    this.shake.update(seconds);
    const left = this.#pan + this.shake.x - x / scale;
    const top = this.shake.y * 0.6 - y / scale;
    const zoom = scale * devicePixelRatio;
    context.setTransform(zoom, 0, 0, zoom, -left * zoom, -top * zoom);
    context.lineCap = context.lineJoin = "round";
    return { left, top, right: left + width / scale + 1, bottom: top + height / scale + 1 };
  }
}
