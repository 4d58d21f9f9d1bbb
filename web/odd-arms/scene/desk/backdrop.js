import { CanvasTexture, LinearFilter, PerspectiveCamera, SRGBColorSpace } from "three";
import { createPen } from "../pen.js";

const LONGEST_SIDE = 640;
const BLUR = 3.2;
const SAMPLES = 24;

/**
 * The desk as the poster's background, out of focus as behind a toy in a close-up.
 * It is photographed only when it changes, so the blur costs nothing from frame to frame.
 */
export class Backdrop {
  /** @type {CanvasTexture | undefined} */
  texture;
  camera = new PerspectiveCamera(52, 1, 1, 260);

  constructor() {
    this.camera.position.set(-2, 3.4, 9);
    this.camera.lookAt(-15, 3.4, -31);
  }

  /**
   * Puts the horizon behind the hero's chest.
   * @param {import("three").Vector2} screen
   * @param {DOMRect} place the hero's
   */
  aim({ x, y }, place) {
    this.camera.fov = x > y ? 52 : 78;
    this.camera.setViewOffset(
      x,
      y,
      x / 2 - place.x - place.width / 2,
      y / 2 - place.y - place.height * 0.6,
      x,
      y,
    );
  }

  /**
   * @param {HTMLCanvasElement} view on which the desk has just been drawn through `camera`
   * @param {import("three").Vector3} bulb where the lamp glares
   */
  take(view, bulb) {
    const scale = LONGEST_SIDE / Math.max(view.width, view.height);
    const [width, height] = [view.width, view.height].map((side) => Math.ceil(side * scale));
    const [sharp, blurred] = [0, 1].map(() => createPen(width, height, { willReadFrequently: true }));
    sharp.drawImage(view, 0, 0, width, height);
    // Copies spread over a disc, as a lens spreads them.
    for (let sample = 0; sample < SAMPLES; sample++) {
      const reach = BLUR * Math.sqrt(sample / SAMPLES);
      blurred.globalAlpha = 1 / (sample + 1);
      blurred.drawImage(sharp.canvas, reach * Math.cos(sample * 2.4), reach * Math.sin(sample * 2.4));
    }
    glare(blurred, bulb.clone().project(this.camera));
    this.texture?.dispose();
    this.texture = new CanvasTexture(blurred.canvas);
    Object.assign(this.texture, {
      colorSpace: SRGBColorSpace,
      minFilter: LinearFilter,
      generateMipmaps: false,
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{x: number, y: number}} at from -1 to 1 across the picture
 */
function glare(pen, at) {
  const { width, height } = pen.canvas;
  const [x, y] = [((1 + at.x) * width) / 2, ((1 - at.y) * height) / 2];
  const light = pen.createRadialGradient(x, y, 0, x, y, LONGEST_SIDE * 0.6);
  light.addColorStop(0, "#ffeec0");
  light.addColorStop(0.1, "#ffb45c88");
  light.addColorStop(0.35, "#e8803838");
  light.addColorStop(1, "#e8803800");
  Object.assign(pen, { fillStyle: light, globalAlpha: 1, globalCompositeOperation: "screen" });
  pen.fillRect(0, 0, width, height);
}
