import { BufferGeometry, Float32BufferAttribute, Group } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { withToOutput } from "../../../kit/stage/gamma.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { SUN } from "../sky/daylight.js";

/** Levels of detail: the radius in pixels that each serves up to, and the corners of its rings from the rim inwards. */
const DETAILS = [
  { below: 4, rings: [7] },
  { below: 13, rings: [12, 6] },
  { below: 30, rings: [20, 10, 5] },
  { below: Infinity, rings: [30, 20, 14, 7] },
];
const CAPACITY = 128;

const vertexShader = /* glsl */ `
  ${SAFE_MATH}
  attribute vec4 place; // x, y, z, radius
  attribute vec4 look; // colour, and heat up to 1, 2 for a tongue of flame, or -1 for a smooth, bright ball
  varying vec3 vColour;
  void main() {
    vec3 towards = unit(cameraPosition - place.xyz);
    vec3 up = unit(cross(towards, vec3(viewMatrix[0][0], viewMatrix[1][0], viewMatrix[2][0])));
    vec3 outward = mat3(cross(up, towards), up, towards) * position;
    float smoothness = max(-look.a, 0.0);
    float sun = mix(dot(outward, vec3(${SUN.toArray()})) * 0.5 + 0.5, position.z, 0.6 * smoothness);
    vec3 lit = mix(vec3(0.4, 0.47, 0.6), vec3(1.1, 1.06, 1.0), sun) + 0.15 * smoothness;
    vec3 glowing = mix(vec3(0.95, 0.3, 0.14), vec3(1.7, 1.75, 1.6), position.z * position.z * (0.45 + 0.65 * sun));
    vColour = toOutput(look.rgb * mix(lit, glowing, clamp(look.a, 0.0, 1.0)));
    // No two are quite the same ball.
    vec3 bumps = sin(outward.yzx * 4.0 + place.zxy * 0.35) * (1.0 - smoothness);
    vec3 shape = outward * (1.0 + 0.04 * (bumps.x + bumps.y + bumps.z));
    float tip = max(outward.y, 0.0) * step(1.5, look.a);
    shape = shape * vec3(1.0 - 0.55 * tip, 1.0 + 1.7 * tip, 1.0 - 0.55 * tip) + vec3(bumps.x, 0.0, bumps.z) * tip * tip * 0.3;
    gl_Position = projectionMatrix * (viewMatrix * vec4(place.xyz + shape * place.w, 1.0));
  }`;

/** The fragment shader for all whose colour is worked out at the corners. */
export const litAtCorners = /* glsl */ `
  varying vec3 vColour;
  void main() {
    gl_FragColor = vec4(vColour, 1.0);
  }`;

/**
 * The half of a unit ball that faces +Z.
 * @param {number[]} rings the corners of each, from the rim inwards
 */
export function dome(rings) {
  /** @type {number[]} */
  const points = [];
  /** @type {number[]} */
  const corners = [];
  for (const [ring, count] of rings.entries()) {
    const first = points.length / 3;
    const latitude = (Math.PI / 2) * (ring / rings.length);
    for (let at = 0; at < count; at++) {
      const [angle, radius] = [(2 * Math.PI * at) / count, Math.cos(latitude)];
      points.push(radius * Math.cos(angle), radius * Math.sin(angle), Math.sin(latitude));
    }
    // It is stitched to the next ring, or to the pole, by stepping along whichever of the two lags.
    const next = rings[ring + 1] ?? 0;
    const outer = (/** @type {number} */ at) => first + (at % count);
    const inner = (/** @type {number} */ at) => first + count + (at % (next || 1));
    for (let [out, within] = [0, 0]; out < count || within < next; ) {
      const lags = (out + 0.5) * next <= (within + 0.5) * count;
      corners.push(inner(within), outer(out), lags ? outer(++out) : inner(++within));
    }
  }
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute([...points, 0, 0, 1], 3))
    .setIndex(corners);
}

/** Solid balls. Each is only the half that faces the camera, in as many triangles as its size on screen needs. */
export class Balls extends Group {
  #levels = DETAILS.map(({ rings }) => {
    const shader = { vertexShader, fragmentShader: litAtCorners, transparent: false, depthWrite: true };
    const level = new Quads(CAPACITY, shader, dome(rings));
    Object.assign(level.material, { onBeforeCompile: withToOutput });
    return level;
  });
  #camera;

  /** @param {import("../camera/camera.js").Camera} camera */
  constructor(camera) {
    super();
    this.#camera = camera;
    this.add(...this.#levels);
  }

  begin() {
    for (const level of this.#levels) level.begin();
  }

  /**
   * @param {import("three").Vector3} at
   * @param {number} radius
   * @param {import("three").Color} colour
   * @param {number} finish as the shader's `look` has it
   */
  put(at, radius, { r, g, b }, finish) {
    const pixels = radius * this.#camera.pixelsAMetre(at);
    const level = this.#levels[DETAILS.findIndex(({ below }) => !(pixels > below))];
    level.put(at.x, at.y, at.z, radius, r, g, b, finish);
  }
}
