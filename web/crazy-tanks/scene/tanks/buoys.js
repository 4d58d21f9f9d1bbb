import { TorusGeometry } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { MOST_TANKS } from "../../catalogue.js";
import { colours, SUN } from "../sky/daylight.js";

const RADIUS = 2.6;
/** Seconds from the sinking until its buoy breaks the surface. */
const DELAY = 0.7;

const vertexShader = /* glsl */ `
  attribute vec4 place; // x, y, z, radius
  attribute vec4 look; // its lean along x and z
  varying vec3 vPoint;
  void main() {
    vPoint = position;
    vec3 point = position + vec3(0.0, dot(position.xz, look.xy), 0.0);
    gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + point * place.w, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  ${SAFE_MATH}
  uniform vec3 onModels;
  varying vec3 vPoint;
  void main() {
    vec3 outward = unit(vPoint - unit(vec3(vPoint.x, 0.0, vPoint.z)));
    vec3 paint = abs(vPoint.x * vPoint.z) > 0.35 * dot(vPoint.xz, vPoint.xz) ? vec3(0.95, 0.1, 0.04) : vec3(1.0);
    gl_FragColor = vec4(paint * onModels * (0.7 + 0.35 * dot(outward, vec3(${SUN.toArray()}))), 1.0);
    #include <colorspace_fragment>
  }`;

/** A lifebuoy bobs up over each tank that has sunk. */
export class Buoys extends Quads {
  #ages = Array(MOST_TANKS).fill(0);

  constructor() {
    super(
      MOST_TANKS,
      { vertexShader, fragmentShader, uniforms: colours, transparent: false, depthWrite: true },
      new TorusGeometry(1, 0.36, 10, 24).rotateX(Math.PI / 2),
    );
  }

  /**
   * @param {import("../../catalogue.js").Stance[]} tanks
   * @param {number} sea its level
   * @param {number} seconds
   */
  draw(tanks, sea, seconds) {
    this.begin();
    for (const [seat, { fate, position }] of tanks.entries()) {
      this.#ages[seat] = fate === "drowned" ? this.#ages[seat] + seconds : 0;
      const age = this.#ages[seat] - DELAY;
      if (age < 0) continue;
      const lively = Math.exp(-2.2 * age);
      const lift = 0.35 + 9 * lively * Math.sin(age * 6 - 0.2) + 0.15 * Math.sin(age * 2);
      const lean = 0.08 + 0.7 * lively;
      this.put(
        position[0],
        sea + lift,
        position[2],
        RADIUS,
        lean * Math.sin(age * 2.6),
        lean * Math.cos(age * 1.9),
      );
    }
  }
}
