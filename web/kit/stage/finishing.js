import { HalfFloatType, Vector2, WebGLRenderTarget } from "three";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { UnrealBloomPass } from "three/addons/postprocessing/UnrealBloomPass.js";

/** @typedef {{strength: number, radius: number, threshold: number}} Bloom */

/** High quality's last steps: the scene is drawn antialiased into `target`, bloomed, and tone mapped. */
export class Finishing {
  target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, samples: 4 });
  #bloom;
  #output = new OutputPass();

  /** @param {Bloom} bloom */
  constructor({ strength, radius, threshold }) {
    this.#bloom = new UnrealBloomPass(new Vector2(1, 1), strength, radius, threshold);
    this.#output.renderToScreen = true;
  }

  /** @param {Vector2} size in device pixels */
  resize({ x, y }) {
    this.target.setSize(x, y);
    // A blur needs no detail.
    this.#bloom.setSize(x / 2, y / 2);
  }

  /** @param {import("three").WebGLRenderer} renderer */
  present(renderer) {
    this.#bloom.render(renderer, this.target, this.target, 0, false);
    this.#output.render(renderer, this.target, this.target, 0, false);
  }
}
