import {
  CanvasTexture,
  Color,
  LinearMipmapNearestFilter,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  ShaderMaterial,
  SRGBColorSpace,
} from "three";
import { tiered } from "../../../kit/stage/tiers.js";
import { createPen } from "../pen.js";
import { addLight } from "./mat-light.js";
import { printGuides } from "./mat-print.js";
import { addWear } from "./mat-wear.js";

/** The size that it is printed and framed in. */
export const MAT_SIZE = 50;

/**
 * How many times that size a run's mat is, with its margin round the arena.
 * @param {import("../../protocol.js").Catalogue} catalogue
 */
export const matScale = ({ arena }) => (2 * (arena + 2)) / MAT_SIZE;

const PIXELS = 2048;
const NAVY = "#162545";

// The mat fills the screen, so Low shows its colours as they are, with no conversion for each pixel.
export const AS_PRINTED = {
  vertexShader: /* glsl */ `
    varying vec2 vUv;
    void main() {
      vUv = uv;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D print;
    varying vec2 vUv;
    void main() {
      gl_FragColor = texture2D(print, vUv);
    }`,
};

/** The navy cutting mat, with all that is printed, spilt and stuck on it. */
export class Mat extends Mesh {
  #pen = createPen(PIXELS, PIXELS);
  /** Its picture for High, and for Low. */
  sharp = Object.assign(new CanvasTexture(this.#pen.canvas), { anisotropy: 8, colorSpace: SRGBColorSpace });
  plain = Object.assign(new CanvasTexture(this.#pen.canvas), { minFilter: LinearMipmapNearestFilter });
  #byDay = {
    high: new MeshLambertMaterial({ map: this.sharp, color: new Color(1.15, 1.15, 1) }),
    low: new ShaderMaterial({ ...AS_PRINTED, uniforms: { print: { value: this.plain } } }),
  };

  #lettering = document.fonts.load("1px Anton").catch(() => {});

  constructor() {
    super(new PlaneGeometry(MAT_SIZE, MAT_SIZE).rotateX(-Math.PI / 2));
    this.receiveShadow = true;
    this.renderOrder = -1;
    this.#paint([]);
  }

  /** @param {import("../../../kit/models/toy-material.js").Materials} [own] which then do all the lighting */
  async light(own) {
    const { high, low } = own ?? this.#byDay;
    tiered(/** @type {Mesh} */ (this), { high: { material: high }, low: { material: low } });
    await this.#lettering;
    this.#paint([printGuides, addWear, ...(own ? [] : [addLight])]);
  }

  /** @param {((pen: import("../pen.js").Pen) => void)[]} layers */
  #paint(layers) {
    const pen = this.#pen;
    pen.save();
    pen.fillStyle = NAVY;
    pen.fillRect(0, 0, PIXELS, PIXELS);
    pen.setTransform(PIXELS / MAT_SIZE, 0, 0, PIXELS / MAT_SIZE, PIXELS / 2, PIXELS / 2);
    for (const layer of layers) layer(pen);
    pen.restore();
    this.sharp.needsUpdate = this.plain.needsUpdate = true;
  }
}
