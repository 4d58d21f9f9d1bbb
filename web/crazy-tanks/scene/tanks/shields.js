import { IcosahedronGeometry } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { MOST_TANKS } from "../../catalogue.js";

const RADIUS = 8;

const vertexShader = /* glsl */ `
  ${SAFE_MATH}
  attribute vec4 place; // x, y, z, radius
  attribute vec4 look; // the time
  varying vec2 vGlint;
  void main() {
    float rim = 1.0 - abs(dot(position, unit(cameraPosition - place.xyz)));
    vGlint = vec2(rim, position.y * 9.0 - look.x * 3.0);
    gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + position * place.w, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 vGlint;
  void main() {
    float band = smoothstep(0.85, 1.0, sin(vGlint.y)) * 0.18;
    gl_FragColor = vec4(mix(vec3(0.25, 0.65, 1.0), vec3(0.85, 1.0, 1.0), vGlint.x), 0.2 + band + 0.7 * vGlint.x * vGlint.x);
    #include <colorspace_fragment>
  }`;

/** A bubble round each tank that has a shield up. */
export class Shields extends Quads {
  #time = 0;

  constructor() {
    super(MOST_TANKS, { vertexShader, fragmentShader }, new IcosahedronGeometry(1, 4));
    this.renderOrder = 4;
  }

  /**
   * @param {import("three").Vector3[]} places of the shielded tanks
   * @param {number} seconds
   */
  draw(places, seconds) {
    this.#time += seconds;
    this.begin();
    for (const { x, y, z } of places) this.put(x, y + 2.5, z, RADIUS, this.#time);
  }
}
