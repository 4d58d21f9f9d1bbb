import { DoubleSide, PlaneGeometry } from "three";
import { Quads } from "../../../../kit/effects/quads.js";
import { definesOf } from "../../../../kit/stage/glsl.js";

const SHAPES = { circle: 0, line: 1, cone: 2, ring: 3 };
const STYLES = { danger: 0, rim: 1, harmless: 2, strike: 3, bolt: 4, slash: 5, gust: 6 };

/** Drawn this much nearer the camera, a rim shows through a crowd, but does not cross a boss's face. */
const OVER_THE_HORDE = 3.6;

const SEGMENTS = 12;

const defines = definesOf({ ...SHAPES, ...STYLES });

// Without a GPU every pixel costs, so a strip is bent to cover little more than what shows.
const vertexShader = /* glsl */ `
  ${defines}
  attribute vec4 place; // x, z, radius, angle
  attribute vec4 look; // shape and style, width, progress, the height at which a bolt begins
  varying vec3 vAt; // z: how far round
  flat varying vec4 vLook;
  flat varying vec4 vSize; // zw: a cone's side
  uniform float raised;
  const float MARGIN = 0.3;
  void main() {
    vLook = vec4(mod(look.x, 4.0), floor(look.x / 4.0), look.z, place.x + place.y);
    int shape = int(vLook.x), style = int(vLook.y);
    vSize = vec4(place.z, look.y, cos(look.y * 0.5), -sin(look.y * 0.5));
    float along = position.y * 0.5 + 0.5;
    float turn = position.x * (shape == CONE ? min(look.y * 0.5 + MARGIN / max(place.z, MARGIN), 3.1416) : 3.1416);
    vec2 way = vec2(sin(turn), cos(turn));
    float hole = shape == RING ? place.z - look.y : style == RIM || style == HARMLESS ? place.z : 0.0;
    vec2 inner = shape == CONE ? vec2(0.0, MARGIN / min(vSize.w, -0.2)) : way * max(hole - MARGIN, 0.0);
    vAt = vec3(mix(inner, way * (place.z + MARGIN) * ${1 / Math.cos(Math.PI / SEGMENTS)}, along), turn);
    if (shape == LINE) vAt.xy = vec2(position.x * (look.y * 0.5 + MARGIN), mix(-MARGIN, place.z + MARGIN, along));
    vec2 ground = place.xy + mat2(cos(place.w), -sin(place.w), sin(place.w), cos(place.w)) * vAt.xy;
    float height = style >= BOLT ? mix(look.w, 1.0, along) : 0.05;
    vec3 seen = (modelViewMatrix * vec4(ground.x, height, ground.y, 1.0)).xyz;
    gl_Position = projectionMatrix * vec4(seen * (1.0 + raised / seen.z), 1.0);
  }`;

// A warning is told by its stripes and its white rim with a black edge, whatever the colours.
const fragmentShader = /* glsl */ `
  ${defines}
  varying vec3 vAt;
  flat varying vec4 vLook;
  flat varying vec4 vSize;
  float below(float edge, float at) { return 1.0 - smoothstep(edge - 0.04, edge + 0.04, at); }
  float kink(float step) { float seed = fract(step * 0.618 + vLook.w); return fract(seed * seed * 43.75) - 0.5; }
  void main() {
    int shape = int(vLook.x), style = int(vLook.y);
    float progress = vLook.z, radius = max(vSize.x, 0.001), width = vSize.y, reach = length(vAt.xy);
    float outside = reach - radius, along = reach / radius, stripe = (vAt.x + vAt.y) * 0.75;
    if (shape == LINE) {
      outside = max(abs(vAt.x) - width * 0.5, abs(vAt.y - radius * 0.5) - radius * 0.5);
      along = vAt.y / radius;
      stripe = (vAt.y + abs(vAt.x)) * 0.6 - progress * 2.0;
    } else if (shape == CONE) {
      outside = max(outside, dot(vec2(abs(vAt.x), vAt.y), vSize.zw));
      stripe = reach * 0.6 - progress * 2.0;
    } else if (shape == RING) {
      outside = abs(outside + width * 0.5) - width * 0.5;
      along = (reach - radius + width) / max(width, 0.001);
    }
    float inside = below(0.0, outside);

    #ifdef ON_TOP
      if (style == RIM) {
        float thick = min(0.07, width > 0.0 && shape == LINE ? width * 0.05 : 1.0), off = abs(outside + thick);
        vec3 colour = mix(vec3(1.5, 0.42, 0.3), vec3(1.45), progress * progress);
        gl_FragColor = vec4(colour * below(thick, off), below(thick * 2.2, off) * (0.7 + 0.3 * progress));
      } else {
        float steps = vAt.y * 1.1, taper = 2.0 * sqrt(max(along - along * along, 0.0));
        float wander = style == BOLT ? mix(kink(floor(steps)), kink(floor(steps) + 1.0), fract(steps)) : 0.0;
        float off = abs(vAt.x - wander * width * 0.7 * taper);
        float core = (style == BOLT ? 0.09 : 0.3 * taper) * (1.0 - progress);
        vec3 halo = style == BOLT ? vec3(0.15, 0.6, 1.5) : style == SLASH ? vec3(2.0, 1.4, 0.3) : vec3(1.0);
        gl_FragColor = vec4(mix(halo, vec3(1.5), below(core, off)), inside * below(core * 2.4, off) * (1.0 - progress * progress));
      }
    #else
      if (style == DANGER) {
        float dark = step(0.5, fract(stripe)), filled = step(along, progress);
        vec3 colour = mix(vec3(1.0, 0.03, 0.03), vec3(0.03, 0.0, 0.01), dark);
        gl_FragColor = vec4(colour, inside * (0.3 + 0.28 * filled + 0.2 * dark));
      } else if (style == HARMLESS) {
        float dashes = step(0.4, fract(vAt.z * 3.8197));
        gl_FragColor = vec4(0.8, 0.5, 1.2, 0.4 * progress * dashes * below(0.06, abs(reach - radius)));
      } else {
        float fading = (1.0 - progress) * (1.0 - progress);
        gl_FragColor = vec4(1.6, 0.9, 0.4, inside * fading * (0.3 + 0.5 * smoothstep(-1.0, 0.0, outside)));
      }
    #endif
    #include <colorspace_fragment>
  }`;

/** @typedef {{floor: Areas, overlay: Areas}} BothAreas on the mat, and over the horde for rims and all from `bolt` on */

/** Warnings of every shape, the flash when one strikes, and lightning. */
export class Areas extends Quads {
  /**
   * @param {number} capacity
   * @param {{onTop: boolean}} layer
   */
  constructor(capacity, { onTop }) {
    const shader = {
      defines: { ON_TOP: onTop },
      vertexShader,
      fragmentShader,
      uniforms: { raised: { value: onTop ? OVER_THE_HORDE : 0 } },
      side: DoubleSide,
      forceSinglePass: true,
    };
    super(capacity, shader, new PlaneGeometry(2, 2, SEGMENTS));
    this.renderOrder = onTop ? 18 : -1;
  }

  /**
   * @param {keyof typeof STYLES} style
   * @param {import("../../../protocol.js").Area & {height?: number}} area
   * @param {number} progress
   */
  show(style, { shape, x, z, radius, angle, width, height = 1 }, progress) {
    this.put(x, z, radius, angle, SHAPES[shape] + 4 * STYLES[style], width, progress, height);
  }
}
