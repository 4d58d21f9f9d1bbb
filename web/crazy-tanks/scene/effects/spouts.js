import { CylinderGeometry, DoubleSide } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { withToOutput } from "../../../kit/stage/gamma.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { colours, SUN } from "../sky/daylight.js";
import { litAtCorners } from "./balls.js";

const MOST = 12;

/** A tall jet inside a low, flaring crown. Sizes are shares of a blast's reach. */
const JETS = [
  { radius: 0.2, height: 2.3, flare: -0.45, seconds: 1.9 },
  { radius: 0.36, height: 0.75, flare: 0.9, seconds: 1.15 },
];

const vertexShader = /* glsl */ `
  ${SAFE_MATH}
  attribute vec4 place; // x, y, z, radius
  attribute vec4 look; // height, flare, the share of its life gone, a phase of its own
  uniform vec3 shallows, onModels;
  varying vec3 vColour;
  void main() {
    float up = position.y, age = look.z;
    float around = angleOf(position.z, position.x);
    float rib = sin(around * 9.0 + look.w) * 0.6 + sin(around * 4.0 + look.w * 3.0) * 0.4;
    float thrown = sin(pow(max(age, 0.0), 0.55) * 3.1416);
    float girth = (1.0 + look.y * up * up + 0.9 * pow(max(1.0 - up, 0.0), 5.0)) * (0.6 + 0.9 * age);
    girth *= 1.0 + 0.12 * rib + 0.08 * sin(up * 14.0 - age * 9.0 + around * 2.0);
    vec3 point = vec3(position.xz * girth * place.w, up * look.x * thrown * (1.0 + 0.2 * rib * up)).xzy;
    float sun = dot(position.xz, vec2(${SUN.x}, ${SUN.z})) * 0.9 + 0.5;
    vColour = mix(shallows * shallows * vec3(0.4, 0.8, 1.1), vec3(1.0), smoothstep(-0.1, 0.75, up + 0.3 * rib));
    vColour = toOutput(vColour * mix(vec3(0.62, 0.8, 0.92), vec3(1.05), sun) * onModels);
    gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + point, 1.0);
  }`;

/** The columns of water that shells throw up. */
export class Spouts extends Quads {
  /** @type {(typeof JETS[number] & {at: import("three").Vector3, reach: number, age: number})[]} */
  #jets = [];

  constructor() {
    super(
      MOST,
      {
        vertexShader,
        fragmentShader: litAtCorners,
        uniforms: colours,
        side: DoubleSide,
        transparent: false,
        depthWrite: true,
      },
      new CylinderGeometry(1, 1, 1, 36, 10, true).translate(0, 0.5, 0),
    );
    Object.assign(this.material, { onBeforeCompile: withToOutput });
  }

  reset() {
    this.#jets = [];
  }

  /**
   * @param {import("three").Vector3} at
   * @param {number} reach
   */
  raise(at, reach) {
    this.#jets = [...this.#jets, ...JETS.map((jet) => ({ ...jet, at, reach, age: 0 }))].slice(-MOST);
  }

  /** @param {number} seconds */
  draw(seconds) {
    for (const jet of this.#jets) jet.age += seconds / jet.seconds;
    this.#jets = this.#jets.filter(({ age }) => age < 1);
    this.begin();
    for (const { at, reach, radius, height, flare, age } of this.#jets)
      this.put(at.x, at.y - 0.2, at.z, radius * reach, height * reach, flare, age, at.x + radius * 9);
  }
}
