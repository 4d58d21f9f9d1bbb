import {
  CanvasTexture,
  Color,
  LinearFilter,
  MathUtils,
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
const COARSEST = 3;
const NAVY = "#14254a";
/** Makes up for the warmth of High's lamp, which would turn the navy grey. */
export const COOL = new Color(1.45, 1.42, 1.3);

/**
 * @typedef {object} MatLight
 * @property {import("three").Material} high
 * @property {import("three").Material} low
 * @property {(pen: import("../pen.js").Pen) => void} paint adds the light that stands still
 */

/**
 * GLSL for a light that moves over the mat.
 * @typedef {object} MovingLight
 * @property {string} vertex has `vec4 measure(vec2 uv)`, which must be linear
 * @property {string} fragment has `vec3 lit(vec3 print, vec4 measured)`
 * @property {ShaderMaterial["uniforms"]} [uniforms]
 */

/** @type {MovingLight} */
const AS_PRINTED = {
  vertex: /* glsl */ `vec4 measure(vec2 uv) { return vec4(0.0); }`,
  fragment: /* glsl */ `vec3 lit(vec3 print, vec4 measured) { return print; }`,
};

/**
 * The mat on Low. It fills the screen, so its colours are shown as they are, with no conversion for each pixel.
 * A software renderer also saves by reading a texture without mipmaps, and no uniform for each pixel.
 * @param {Pick<Mat, "plain">} mat
 * @param {MovingLight} light
 */
export function lowMaterial({ plain }, { vertex, fragment, uniforms }) {
  const varyings = /* glsl */ `
    varying vec2 vUv;
    varying vec4 vMeasured;`;
  return new ShaderMaterial({
    vertexShader: /* glsl */ `
      ${varyings}
      ${vertex}
      void main() {
        vUv = uv;
        vMeasured = measure(uv);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      ${varyings}
      ${fragment}
      uniform sampler2D print;
      void main() {
        gl_FragColor = vec4(lit(texture2D(print, vUv).rgb, vMeasured), 1.0);
      }`,
    uniforms: { ...uniforms, print: plain },
    // A cut-out's feet may reach below it.
    depthTest: false,
  });
}

/** The navy cutting mat, with all that is printed on it and cut into it. */
export class Mat extends Mesh {
  #pen = createPen(PIXELS, PIXELS);
  /** Its picture for High. */
  sharp = Object.assign(new CanvasTexture(this.#pen.canvas), { anisotropy: 8, colorSpace: SRGBColorSpace });
  /** Its pictures for Low, each half the size of the last. They are made when first needed. */
  #levels = /** @type {CanvasTexture[]} */ ([]);
  /** The one that suits the camera's distance. */
  plain = { value: /** @type {CanvasTexture | null} */ (null) };
  /** @type {MatLight} */
  #byDay = {
    high: new MeshLambertMaterial({ map: this.sharp, color: COOL }),
    low: lowMaterial(this, AS_PRINTED),
    paint: addLight,
  };

  #lettering = document.fonts.load("1px Anton").catch(() => {});

  constructor() {
    super(new PlaneGeometry(MAT_SIZE, MAT_SIZE).rotateX(-Math.PI / 2));
    this.receiveShadow = true;
    this.renderOrder = -1;
    this.#paint([]);
  }

  /** @type {Mesh["onBeforeRender"]} */
  onBeforeRender({ domElement }, _scene, { position, projectionMatrix }, _geometry, material) {
    const pixelsPerUnit = (projectionMatrix.elements[5] * domElement.height) / (3 * position.y);
    const level = Math.round(Math.log2(PIXELS / MAT_SIZE / pixelsPerUnit));
    if (material instanceof ShaderMaterial)
      this.plain.value = this.#level(MathUtils.clamp(level || 0, 0, COARSEST));
  }

  /**
   * @param {number} level
   * @returns {CanvasTexture}
   */
  #level(level) {
    if (this.#levels[level]) return this.#levels[level];
    const pen = level > 0 ? createPen(PIXELS >> level, PIXELS >> level) : this.#pen;
    if (level > 0) pen.drawImage(this.#level(level - 1).image, 0, 0, PIXELS >> level, PIXELS >> level);
    const single = { minFilter: LinearFilter, generateMipmaps: false };
    this.#levels[level] = Object.assign(new CanvasTexture(pen.canvas), single);
    return this.#levels[level];
  }

  /** @param {MatLight} [light] */
  async light({ high, low, paint } = this.#byDay) {
    tiered(/** @type {Mesh} */ (this), { high: { material: high }, low: { material: low } });
    await this.#lettering;
    this.#paint([printGuides, addWear, paint]);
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
    this.sharp.needsUpdate = true;
    for (const level of this.#levels.splice(0)) level.dispose();
  }
}
