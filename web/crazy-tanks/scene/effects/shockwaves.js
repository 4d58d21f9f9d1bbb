import { Color, PlaneGeometry } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { withToOutput } from "../../../kit/stage/gamma.js";

/** @typedef {{colour: string, size: number, delay: number}} Shockwave `size` is its last width */

const CAPACITY = 16;
const SECONDS = 0.75;

// A strip, bent into a ring that thins as it spreads. A square would be blended over five times the pixels.
const vertexShader = /* glsl */ `
  attribute vec4 place; // x, y, z, radius
  attribute vec4 look; // colour, and the share of its life gone
  varying float vAcross;
  flat varying vec4 vPaint;
  void main() {
    vAcross = position.y * 0.5 + 0.5;
    vPaint = vec4(toOutput(look.rgb), 0.85 * (1.0 - smoothstep(0.35, 1.0, look.a)));
    float reach = place.w * mix(mix(0.75, 0.95, look.a), 1.0, vAcross);
    vec3 way = vec3(cos(position.x * 3.1416), 0.0, sin(position.x * 3.1416));
    gl_Position = projectionMatrix * (viewMatrix * vec4(place.xyz + way * reach, 1.0));
  }`;

const fragmentShader = /* glsl */ `
  varying float vAcross;
  flat varying vec4 vPaint;
  void main() {
    gl_FragColor = vec4(vPaint.rgb, 0.7) * vPaint.a * clamp(min(vAcross * 1.25, 5.0 - 5.0 * vAcross), 0.0, 1.0);
  }`;

/** The flat rings of light that race out from a blast. */
export class Shockwaves extends Quads {
  /** @type {{at: import("three").Vector3, colour: Color, radius: number, age: number}[]} */
  #rings = [];

  constructor() {
    super(CAPACITY, { vertexShader, fragmentShader, premultipliedAlpha: true }, new PlaneGeometry(2, 2, 56));
    Object.assign(this.material, { onBeforeCompile: withToOutput });
    this.renderOrder = 9;
  }

  reset() {
    this.#rings = [];
  }

  /**
   * @param {Shockwave[]} rings
   * @param {import("three").Vector3} at
   * @param {number} scale
   */
  send(rings, at, scale) {
    for (const { colour, size, delay } of rings)
      this.#rings.push({ at, colour: new Color(colour), radius: (size * scale) / 2, age: -delay / SECONDS });
  }

  /** @param {number} seconds */
  draw(seconds) {
    for (const ring of this.#rings) ring.age += seconds / SECONDS;
    this.#rings = this.#rings.filter(({ age }) => age < 1);
    this.begin();
    for (const { at, colour, radius, age } of this.#rings)
      if (age >= 0)
        this.put(at.x, at.y, at.z, radius * (1 - (1 - age) ** 3), colour.r, colour.g, colour.b, age);
  }
}
