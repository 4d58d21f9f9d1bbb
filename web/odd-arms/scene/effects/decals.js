import { Group } from "three";
import { Quads } from "../../../kit/effects/quads.js";

const KINDS = { shadow: 0, glow: 1, hero: 2, warning: 3, warningRim: 4, pointer: 5 };
const ON_THE_MAT = 0.03;

const vertexShader = /* glsl */ `
  attribute vec4 place; // x, y, z, radius
  attribute vec4 look; // kind, amount, and the way from its middle to either end of a long one
  varying vec2 vAt;
  flat varying vec3 vLook;
  void main() {
    // A blob has faded out by then.
    vec2 at = position.xy * (look.x <= ${KINDS.glow}.0 ? 0.88 : 1.0);
    float stretch = length(look.zw);
    vec2 along = stretch > 0.0 ? look.zw / stretch : vec2(1.0, 0.0);
    vLook = vec3(look.xy, stretch / max(place.w, 0.001));
    vAt = at + vec2(position.x * vLook.z, 0.0);
    vec2 corner = mat2(along, -along.y, along.x) * vAt * place.w;
    vec4 seen = look.x == ${KINDS.pointer}.0
      ? modelViewMatrix * vec4(place.xyz, 1.0) + vec4(corner, 0.0, 0.0)
      : modelViewMatrix * vec4(place.xyz + vec3(corner.x, 0.0, -corner.y), 1.0);
    gl_Position = projectionMatrix * seen;
  }`;

// Nearly all marks are these. They have a shader apart, since a software renderer works through every branch.
const BLOBS = /* glsl */ `
  varying vec2 vAt;
  flat varying vec3 vLook;
  void main() {
    vec2 off = vec2(max(abs(vAt.x) - vLook.z, 0.0), vAt.y);
    float soft = clamp(1.08 - 1.15 * dot(off, off), 0.0, 1.0);
    soft *= soft;
    // These colours are nearly the same in linear light as on the screen, so they are not converted.
    gl_FragColor = vLook.x == ${KINDS.shadow}.0 ? vec4(0.0, 0.0, 0.02, 1.0) : vec4(0.15, 0.92, 0.85, soft);
    gl_FragColor.a *= soft * vLook.y;
  }`;

const SIGNS = /* glsl */ `
  varying vec2 vAt;
  flat varying vec3 vLook;
  float within(float edge, float at) { return 1.0 - smoothstep(edge - 0.025, edge, at); }
  void main() {
    int kind = int(vLook.x);
    float amount = vLook.y;
    float reach = length(vAt);
    if (kind == ${KINDS.hero}) {
      vec3 colour = mix(vec3(1.0, 0.94, 0.8), vec3(1.6, 0.9, 0.1), amount);
      gl_FragColor = vec4(colour, within(1.0, reach) * (0.95 - 0.83 * within(0.88, reach)));
    } else if (kind == ${KINDS.warning}) {
      // Stripes, so that it does not warn by colour alone.
      float stripes = step(0.5, fract((vAt.x + vAt.y) * 4.0));
      gl_FragColor = vec4(1.0, 0.03, 0.02, within(1.0, reach) * (0.14 + 0.14 * stripes + 0.4 * within(amount, reach)));
    } else if (kind == ${KINDS.warningRim}) {
      gl_FragColor = vec4(mix(vec3(1.8, 0.08, 0.04), vec3(1.8, 1.3, 0.9), amount * amount * amount), within(1.0, reach) - within(0.94, reach));
    } else {
      float edge = max(vAt.y + 0.3, abs(vAt.x) * 1.1 - vAt.y * 0.8 + 0.2);
      vec3 colour = mix(vec3(1.0, 0.94, 0.8), vec3(1.0, 0.12, 0.06), within(0.72, edge));
      gl_FragColor = vec4(colour, within(1.0, edge));
    }
    #include <colorspace_fragment>
  }`;

/** Contact shadows, rings and warnings, drawn on the mat or over everything. */
export class Decals extends Group {
  #blobs;
  #signs;

  /**
   * @param {number} capacity
   * @param {{onTop: boolean}} layer
   */
  constructor(capacity, { onTop }) {
    super();
    this.#blobs = new Quads(capacity, { vertexShader, fragmentShader: BLOBS, depthTest: !onTop });
    this.#signs = new Quads(4, { vertexShader, fragmentShader: SIGNS, depthTest: !onTop });
    this.#blobs.renderOrder = -1.1;
    this.#signs.renderOrder = onTop ? 20 : -1;
    this.add(this.#blobs, this.#signs);
  }

  begin() {
    this.#blobs.begin();
    this.#signs.begin();
  }

  /**
   * @param {keyof typeof KINDS} kind
   * @param {{x: number, z: number}} at
   * @param {number} radius
   * @param {number} amount
   * @param {number} [height]
   */
  mark(kind, { x, z }, radius, amount, height = ON_THE_MAT) {
    const quads = kind === "shadow" || kind === "glow" ? this.#blobs : this.#signs;
    quads.put(x, height, z, radius, KINDS[kind], amount);
  }

  /**
   * The shadow of something long.
   * @param {{x: number, z: number, angle: number}} at
   * @param {number} length of its straight part
   * @param {number} radius
   * @param {number} amount
   */
  shade({ x, z, angle }, length, radius, amount) {
    const [east, north] = [(Math.sin(angle) * length) / 2, (-Math.cos(angle) * length) / 2];
    this.#blobs.put(x, ON_THE_MAT, z, radius, KINDS.shadow, amount, east, north);
  }
}
