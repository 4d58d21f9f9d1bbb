import { PlaneGeometry } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { weather } from "../sky/daylight.js";

const MOST = 3;
const SECONDS = 2.8;

// A strip, bent into the ring in which the wave shows.
const vertexShader = /* glsl */ `
  attribute vec4 place; // x, z, radius, strength
  uniform float seaLevel;
  varying vec2 vFromCentre, vWorld;
  flat varying vec2 vWave;
  void main() {
    float reach = position.y > 0.0 ? place.z * 1.02 + 1.0 : max(place.z - 20.0, 0.0);
    vFromCentre = reach * vec2(cos(position.x * 3.1416), sin(position.x * 3.1416));
    vWorld = place.xy + vFromCentre;
    vWave = place.zw;
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorld.x, seaLevel + 0.15, vWorld.y, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D grain;
  uniform vec3 horizon;
  uniform float dusk;
  varying vec2 vFromCentre, vWorld;
  flat varying vec2 vWave;
  void main() {
    float inside = vWave.x - length(vFromCentre) + (textureLod(grain, vWorld * 0.019, 0.0).g - 0.5) * 2.5;
    float rings = clamp(inside * 2.0, 0.0, 1.0) * clamp(1.0 - inside / 20.0, 0.0, 1.0);
    float crest = 1.0 - 4.0 * abs(fract(inside * 0.143 + 0.4) - 0.5);
    float foam = min(vWave.y * 2.0, 1.0) * rings * clamp((crest - 0.37) * 6.0, 0.0, 1.0);
    vec3 white = mix(vec3(1.0, 1.0, 0.98), horizon * horizon, 0.45 * dusk);
    gl_FragColor = crest > 0.0 ? vec4(white, foam) : vec4(0.0, 0.02, 0.05, -0.2 * crest * rings * vWave.y);
    #include <colorspace_fragment>
  }`;

/** The rings that spread from a splash. */
export class Waves extends Quads {
  /** @type {{x: number, z: number, reach: number, age: number}[]} */
  #waves = [];

  constructor() {
    super(MOST, { vertexShader, fragmentShader, uniforms: weather }, new PlaneGeometry(2, 2, 24));
  }

  /**
   * @param {{x: number, z: number}} centre
   * @param {number} reach
   */
  send({ x, z }, reach) {
    this.#waves = [...this.#waves, { x, z, reach, age: 0 }].slice(-MOST);
  }

  /** @param {number} seconds */
  draw(seconds) {
    for (const wave of this.#waves) wave.age += seconds / SECONDS;
    this.#waves = this.#waves.filter(({ age }) => age < 1);
    this.begin();
    for (const { x, z, reach, age } of this.#waves) this.put(x, z, reach * age ** 0.6, 1 - age);
  }
}
