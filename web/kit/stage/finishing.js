import {
  HalfFloatType,
  LinearMipmapLinearFilter,
  MathUtils,
  ShaderMaterial,
  Vector2,
  WebGLRenderTarget,
} from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";

/** @typedef {{strength: number, threshold: number}} Bloom */

/** A blur needs no detail, so a texel of it covers up to this many pixels each way. */
const COARSEST = 6;

const vertexShader = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

const PICK_BRIGHT = /* glsl */ `
  vec3 sum = vec3(0.0);
  for (int tap = 0; tap < 4; tap++) {
    vec3 colour = texture2D(scene, vUv + pixel * (vec2(tap & 1, tap >> 1) * 2.0 - 1.0)).rgb;
    // A glint can overflow a half float, and infinity would blur into a black square.
    colour = min(colour, 6e4);
    sum += colour * step(threshold, luminance(colour));
  }
  gl_FragColor = vec4(sum / 4.0, 1.0);`;

// Five halos, each wider than the last. The mipmaps have done most of the blurring.
const SPREAD = /* glsl */ `
  const float SHARES[4] = float[4](0.125, 0.375, 0.375, 0.125);
  vec3 sum = vec3(0.0);
  for (int halo = 0; halo < 5; halo++) {
    vec2 stride = pixel * 8.0 * pow(2.8, float(halo));
    for (int tap = 0; tap < 16; tap++) {
      vec2 at = vUv + stride * (vec2(tap & 3, tap >> 2) - 1.5);
      vec3 colour = textureGrad(bright, at, vec2(stride.x, 0.0), vec2(0.0, stride.y)).rgb;
      sum += SHARES[tap & 3] * SHARES[tap >> 2] * colour;
    }
  }
  gl_FragColor = vec4(sum * strength, 1.0);`;

const PRESENT = /* glsl */ `
  gl_FragColor = vec4(texture2D(scene, vUv).rgb + texture2D(glow, vUv).rgb, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>`;

/**
 * High quality's last steps: the scene is drawn antialiased into `target`, bloomed, and tone mapped.
 * That takes three passes. three.js's own bloom takes fourteen, which were a fifth of a frame's script.
 */
export class Finishing {
  target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, resolveDepthBuffer: false });
  #bright = blurTarget({ generateMipmaps: true, minFilter: LinearMipmapLinearFilter });
  #glow = blurTarget();
  #pixel = new Vector2();
  #passes;

  /** @param {Bloom} bloom */
  constructor({ strength, threshold }) {
    const uniforms = {
      scene: { value: this.target.texture },
      bright: { value: this.#bright.texture },
      glow: { value: this.#glow.texture },
      pixel: { value: this.#pixel },
      strength: { value: strength },
      threshold: { value: threshold },
    };
    this.#passes = [
      { into: this.#bright, quad: pass(PICK_BRIGHT, uniforms) },
      { into: this.#glow, quad: pass(SPREAD, uniforms) },
      { into: null, quad: pass(PRESENT, uniforms) },
    ];
  }

  /** @param {Vector2} size in device pixels */
  resize({ x, y }) {
    this.target.setSize(x, y);
    this.#pixel.set(1 / x, 1 / y);
    // Mipmaps of any other size may skip a row, and a spark with it.
    const [width, height] = [x, y].map((side) => MathUtils.ceilPowerOfTwo(Math.ceil(side / COARSEST)));
    for (const blur of [this.#bright, this.#glow]) blur.setSize(width, height);
  }

  /** @param {import("three").WebGLRenderer} renderer */
  present(renderer) {
    for (const { into, quad } of this.#passes) {
      renderer.setRenderTarget(into);
      quad.render(renderer);
    }
  }
}

/** @param {import("three").RenderTargetOptions} [options] */
const blurTarget = (options) =>
  new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false, ...options });

/**
 * @param {string} body of the fragment shader
 * @param {ShaderMaterial["uniforms"]} uniforms
 */
function pass(body, uniforms) {
  const fragmentShader = /* glsl */ `
    uniform sampler2D scene, bright, glow;
    uniform vec2 pixel;
    uniform float strength, threshold;
    varying vec2 vUv;
    void main() {${body}
    }`;
  return new FullScreenQuad(new ShaderMaterial({ vertexShader, fragmentShader, uniforms, depthTest: false }));
}
