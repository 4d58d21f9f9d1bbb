import { DoubleSide, PlaneGeometry } from "three";
import { Quads } from "../../../../kit/effects/quads.js";
import { withToOutput } from "../../../../kit/stage/gamma.js";
import { definesOf } from "../../../../kit/stage/glsl.js";

const SHAPES = { circle: 0, line: 1, cone: 2, ring: 3 };

/** Enough for the largest ring to look round. Each of a line's four sides takes a quarter of them. */
export const SEGMENTS = 48;

const PRELUDE = /* glsl */ `
  ${definesOf(SHAPES)}
  attribute vec4 place; // x, z, radius, angle
  attribute vec4 look; // shape and style, width, progress, the height at which a bolt begins
  #define shape int(mod(look.x, 4.0))
  #define style int(look.x / 4.0)
  #define radius max(place.z, 0.001)
  #define width look.y
  #define progress look.z
  // Drawn this much nearer the camera, a rim shows through a crowd, but does not cross a boss's face.
  const float OVER_THE_HORDE = 3.6;
  vec2 towards(float turn) { return vec2(sin(turn), cos(turn)); }
  void lay(vec2 at, float height, float raised) {
    vec2 ground = place.xy + mat2(cos(place.w), -sin(place.w), sin(place.w), cos(place.w)) * at;
    vec3 seen = (modelViewMatrix * vec4(ground.x, height, ground.y, 1.0)).xyz;
    gl_Position = projectionMatrix * vec4(seen * (1.0 + raised / seen.z), 1.0);
  }`;

/** Areas in a few styles that share a shader. It has their names as constants, and what `PRELUDE` gives. */
export class AreaQuads extends Quads {
  /**
   * @param {string[]} styles
   * @param {{varyings: string, vertex: string, fragment: string}} glsl
   * @param {boolean} bent whether each is a strip of segments, which the shader bends, or a plain square
   */
  constructor(styles, { varyings, vertex, fragment }, bent) {
    const constants = definesOf(Object.fromEntries(styles.map((style, index) => [style, index])));
    const shader = {
      vertexShader: [constants, varyings, PRELUDE, vertex].join("\n"),
      fragmentShader: varyings + fragment,
      side: DoubleSide,
      forceSinglePass: true,
      toneMapped: false,
      onBeforeCompile: withToOutput,
    };
    super(32, shader, bent ? new PlaneGeometry(2, 2, SEGMENTS) : undefined);
    this.styles = styles;
  }

  /**
   * @param {string} style
   * @param {import("../../../protocol.js").Area & {height?: number}} area
   * @param {number} progress
   */
  show(style, { shape, x, z, radius, angle, width, height = 1 }, progress) {
    this.put(x, z, radius, angle, SHAPES[shape] + 4 * this.styles.indexOf(style), width, progress, height);
  }
}
