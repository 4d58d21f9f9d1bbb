import { Color, Group } from "three";
import { Quads } from "../../../../kit/effects/quads.js";
import { SAFE_MATH } from "../../../../kit/stage/glsl.js";

/** In the order that they are drawn. */
const STYLES = /** @type {const} */ (["smear", "puddle", "embers", "swirl", "light", "cloud"]);

/** @type {Record<string, [typeof STYLES[number] | "bare", string]>} */
const LOOKS = {
  glue: ["puddle", "#b4bccf"],
  embers: ["embers", "#ff4a10"],
  paste: ["smear", "#5fa8ff"],
  tacks: ["bare", "#000000"],
  slime: ["smear", "#62c92e"],
  spores: ["cloud", "#a860f0"],
  bath: ["puddle", "#38c0d8"],
  stink: ["cloud", "#93c02a"],
  "ice-cream": ["smear", "#ff9cc8"],
  whirlpool: ["swirl", "#18a0f0"],
  "tractor-beam": ["light", "#58ff8a"],
  "black-hole": ["swirl", "#6a18d0"],
  storm: ["cloud", "#141a40"],
  sunspot: ["light", "#fff0a0"],
};

const vertexShader = /* glsl */ `
  attribute vec4 place; // x, z, radius, its own time
  attribute vec4 look; // colour
  varying vec2 vAt;
  flat varying vec3 vColour;
  flat varying vec3 vOwn;
  void main() {
    vAt = position.xy;
    #if defined(PUDDLE) || defined(EMBERS) || defined(CLOUD)
      vAt *= 1.08; // for the lumps in its edge
    #endif
    vColour = look.rgb;
    vOwn = vec3(place.x * 1.7 + place.y * 2.3, place.zw);
    vec2 ground = place.xy + vec2(vAt.x, -vAt.y) * place.z;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(ground.x, 0.02, ground.y, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  ${SAFE_MATH}
  varying vec2 vAt;
  flat varying vec3 vColour;
  flat varying vec3 vOwn;
  // Near enough a sine, for half the work.
  float wave(float turn) {
    float off = 2.0 * fract(turn * 0.159155) - 1.0;
    return 4.0 * off * (abs(off) - 1.0);
  }
  void main() {
    float seed = vOwn.x, radius = vOwn.y, time = vOwn.z, reach = length(vAt);
    vec2 way = unit(vAt);
    float turn = sign(way.y) * 1.5708 * (1.0 - way.x / (abs(way.x) + abs(way.y) + 1e-6));
    vec3 colour = vColour;
    float lumpy = reach * (1.0 + 0.05 * wave(3.0 * turn + seed) + 0.025 * wave(5.0 * turn + 2.0 * seed));
    float cover = 1.0 - smoothstep(1.0 - 0.08 / radius, 1.0, lumpy);
    vec2 grain = vAt * radius;
    #if defined(PUDDLE)
      float inward = (1.0 - lumpy) * radius, side = dot(way, vec2(-0.6, 0.8));
      float gleam = smoothstep(0.75, 0.9, side) * (1.0 - smoothstep(0.05, 0.1, abs(inward - 0.36)));
      colour = mix(colour * (0.62 + 0.38 * side * (1.0 - smoothstep(0.0, 0.5, inward))), vec3(1.3), gleam);
      cover *= 0.55 + 0.35 * (1.0 - smoothstep(0.1, 0.6, inward));
    #elif defined(SMEAR)
      // The hero leaves many of these. With no rim, they run together and stay in the background.
      float blobs = wave(grain.x * 3.3 + seed) * wave(grain.y * 3.7 + seed * 2.0);
      cover = (1.0 - smoothstep(0.66, 0.72, lumpy + 0.2 * blobs)) * 0.34;
      colour += smoothstep(0.9, 0.95, blobs);
    #elif defined(CLOUD)
      float billow = wave(grain.x * 2.1 + time * 1.5 + wave(grain.y * 1.7)) * wave(grain.y * 2.3 - time);
      cover = (1.0 - smoothstep(0.6, 1.05, lumpy)) * (0.42 + 0.14 * billow);
    #elif defined(EMBERS)
      float dark = step(0.5, fract((grain.x + grain.y) * 0.75));
      colour *= mix(0.5 + 0.1 * wave(time * 5.0), 0.02, dark) + smoothstep(0.9, 0.95, lumpy);
      cover *= 0.7;
    #elif defined(SWIRL)
      float arms = smoothstep(0.3, 0.7, wave(3.0 * turn + 11.0 * reach + time * 9.0));
      colour = mix(colour * 0.6, colour + 0.45, arms * reach) * smoothstep(0.12, 0.45, reach);
      cover = (1.0 - smoothstep(0.75, 1.0, reach)) * (0.92 - 0.4 * reach * (1.0 - arms));
    #else
      float rings = smoothstep(0.7, 1.0, wave(14.0 * reach + time * 8.0));
      colour *= 1.4;
      cover = (1.0 - smoothstep(0.94, 1.0, reach)) * (0.2 + 0.22 * rings + 0.4 * smoothstep(0.86, 0.94, reach));
    #endif
    gl_FragColor = vec4(colour, cover);
    #include <colorspace_fragment>
  }`;

/**
 * All that lies on the mat for a while: puddles, clouds, embers and whirlpools. Each style has a shader of its own,
 * since without a GPU every pixel would work through them all.
 */
export class PatchQuads extends Group {
  matrixAutoUpdate = false;
  #styles = STYLES.map((style, index) => {
    const quads = new Quads(32, { vertexShader, fragmentShader, defines: { [style.toUpperCase()]: "" } });
    return Object.assign(quads, { name: style, renderOrder: -2 + index / 10 });
  });
  #paints = new Map(
    Object.entries(LOOKS).map(([name, [style, colour]]) => [name, this.#paintOf(style, colour)]),
  );
  #plain = this.#paintOf("light", "#ffffff");

  constructor() {
    super();
    this.add(...this.#styles);
  }

  begin() {
    for (const quads of this.#styles) quads.begin();
  }

  /**
   * @param {string} name
   * @param {{x: number, z: number, age: number}} patch
   * @param {number} radius
   */
  show(name, { x, z, age }, radius) {
    const { colour, quads } = this.#paints.get(name) ?? this.#plain;
    quads?.put(x, z, radius, age, colour.r, colour.g, colour.b);
  }

  /**
   * @param {string} style
   * @param {string} colour
   */
  #paintOf(style, colour) {
    return { colour: new Color(colour), quads: this.#styles.find(({ name }) => name === style) };
  }
}
