import { Color, IcosahedronGeometry, MathUtils, Vector3 } from "three";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { Quads } from "../../../kit/effects/quads.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { colours as lights, SUN } from "../sky/daylight.js";
import { direction } from "../space.js";

/**
 * One layer of solid puffs, which swell, travel and shrink away. Lengths are scaled with the effect.
 * @typedef {object} Cloud
 * @property {string[]} colours passed through over a puff's life
 * @property {number} size a puff's radius
 * @property {number} life seconds
 * @property {number} [count] spread evenly round the compass
 * @property {[number, number]} [out] the least and most that a puff travels sideways
 * @property {[number, number]} [up] and upwards
 * @property {number} [pace] how quickly it gets there
 * @property {number} [rise] a steady speed upwards
 * @property {number} [gravity]
 * @property {number} [heat] the share of its life for which it glows
 * @property {number} [delay] seconds
 * @property {boolean} [tongue] drawn out into a flame
 * @property {boolean} [cap] a mushroom cloud's, which in a volley takes its gunner's colour
 */

const CAPACITY = 800;
const DRIFT = 0.35;

const vertexShader = /* glsl */ `
  ${SAFE_MATH}
  attribute vec4 place; // x, y, z, radius
  attribute vec4 look; // colour, and heat up to 1, or 2 for a tongue of flame
  varying vec3 vColour;
  void main() {
    float sun = dot(position, vec3(${SUN.toArray()})) * 0.5 + 0.5;
    float core = max(dot(position, unit(cameraPosition - place.xyz)), 0.0);
    vec3 lit = mix(vec3(0.4, 0.47, 0.6), vec3(1.1, 1.06, 1.0), sun);
    vec3 glowing = mix(vec3(0.95, 0.3, 0.14), vec3(1.7, 1.75, 1.6), core * core * (0.45 + 0.65 * sun));
    vColour = look.rgb * mix(lit, glowing, min(look.a, 1.0));
    // No two are quite the same ball.
    vec3 bumps = sin(position.yzx * 4.0 + place.zxy * 0.35);
    vec3 shape = position * (1.0 + 0.05 * (bumps.x + bumps.y + bumps.z));
    float tip = max(position.y, 0.0) * step(1.5, look.a);
    shape = shape * vec3(1.0 - 0.55 * tip, 1.0 + 1.7 * tip, 1.0 - 0.55 * tip) + vec3(bumps.x, 0.0, bumps.z) * tip * tip * 0.3;
    gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + shape * place.w, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 vColour;
  void main() {
    gl_FragColor = vec4(vColour, 1.0);
    #include <colorspace_fragment>
  }`;

const colour = new Color();
const at = new Vector3();

/** Fire, smoke, dust and spray as solid balls, which suit toys and cost no blending. */
export class Puffs extends Quads {
  /** @type {{cloud: Cloud, colours: Color[], from: Vector3, travel: Vector3, size: number, life: number, age: number}[]} */
  #puffs = [];

  constructor() {
    const ball = mergeVertices(new IcosahedronGeometry(1, 2).deleteAttribute("uv"));
    super(CAPACITY / 2, { vertexShader, fragmentShader, transparent: false, depthWrite: true }, ball);
  }

  reset() {
    this.#puffs = [];
  }

  /**
   * @param {Cloud[]} clouds
   * @param {Vector3} from
   * @param {number} [scale]
   * @param {Vector3} [carry] a further way that every puff travels
   */
  emit(clouds, from, scale = 1, carry = new Vector3()) {
    for (const cloud of clouds) {
      const { count = 1, out = [0, 0], up = [0, 0], delay = 0 } = cloud;
      const colours = cloud.colours.map((hex) => new Color(hex));
      const first = Math.random() * 360;
      const about = () => (count > 1 ? MathUtils.randFloat(0.75, 1.25) : 1);
      for (let index = 0; index < count; index++) {
        const travel = direction(first + index * 137.5).multiplyScalar(MathUtils.randFloat(...out));
        travel
          .setY(MathUtils.lerp(...up, (index + Math.random()) / count))
          .multiplyScalar(scale)
          .add(carry);
        const [size, life] = [cloud.size * scale * about(), cloud.life * (0.5 + about() / 2)];
        this.#puffs.push({ cloud, colours, from: from.clone(), travel, size, life, age: -delay });
      }
    }
    this.#puffs.splice(0, this.#puffs.length - CAPACITY);
  }

  /**
   * @param {number} seconds
   * @param {{x: number, z: number}} wind
   */
  draw(seconds, wind) {
    this.begin();
    this.#puffs = this.#puffs.filter(({ age, life }) => age + seconds < life);
    for (const puff of this.#puffs) {
      puff.age += seconds;
      const { cloud, colours, from, travel, size, life, age } = puff;
      if (age < 0) continue;
      const { pace = 5, rise = 0, gravity = 0, heat = 0 } = cloud;
      const share = age / life;
      from.x += wind.x * DRIFT * seconds;
      from.z += wind.z * DRIFT * seconds;
      at.copy(from).addScaledVector(travel, 1 - Math.exp(-pace * age)).y +=
        (rise - (gravity * age) / 2) * age;
      const stop = share * (colours.length - 1);
      colour.lerpColors(colours[Math.floor(stop)], colours[Math.ceil(stop)], stop % 1);
      const radius = size * (1 - 0.75 * Math.exp(-2.2 * pace * age)) * (1 - share ** 3);
      const glow = cloud.tongue ? 2 : heat && 1 - MathUtils.smoothstep(share, heat / 2, heat);
      if (!glow) colour.multiply(lights.onModels.value);
      this.put(at.x, at.y, at.z, radius, colour.r, colour.g, colour.b, glow);
    }
  }
}
