import { AreaQuads } from "./area-quads.js";

const varyings = /* glsl */ `
  varying vec3 vAt; // across, along from 0 to 1, and along in kinks
  flat varying vec4 vHalo;
  flat varying vec4 vForm; // its core: all along, and more in the middle; how far it wanders, and its seed
  flat varying float vWhite;`;

const vertex = /* glsl */ `
  void main() {
    float along = position.y * 0.5 + 0.5;
    vForm = style == BOLT ? vec4(0.09, 0.0, width * 0.7, place.x + place.y) : vec4(0.0, 0.3, 0.0, 0.0);
    vForm.xy *= 1.0 - progress;
    float across = min(width * 0.5, 2.4 * (vForm.x + vForm.y) + 0.5 * vForm.z + 0.04);
    vAt = vec3(position.x * across, along, along * radius * 1.1);
    vec3 halo = style == BOLT ? vec3(0.15, 0.6, 1.5) : style == SLASH ? vec3(2.0, 1.4, 0.3) : vec3(1.0);
    vHalo = vec4(toOutput(halo), 1.0 - progress * progress);
    vWhite = toOutput(vec3(1.5)).r;
    lay(vec2(vAt.x, along * radius), mix(look.w, 1.0, along), OVER_THE_HORDE);
  }`;

const fragment = /* glsl */ `
  void main() {
    vec2 seeds = fract((floor(vAt.z) + vec2(0.0, 1.0)) * 0.618 + vForm.w);
    vec2 kinks = fract(seeds * seeds * 43.75) - 0.5;
    float taper = 2.0 * sqrt(max(vAt.y - vAt.y * vAt.y, 0.0));
    float off = abs(vAt.x - mix(kinks.x, kinks.y, fract(vAt.z)) * vForm.z * taper);
    vec2 within = clamp(0.5 + 16.0 * ((vForm.x + vForm.y * taper) * vec2(1.0, 2.4) - off), 0.0, 1.0);
    gl_FragColor = vec4(mix(vHalo.rgb, vec3(vWhite), within.x), vHalo.a * within.y);
  }`;

/** Lines of light over the horde: lightning, slashes and gusts of air. */
export class Streaks extends AreaQuads {
  constructor() {
    super(["bolt", "slash", "gust"], { varyings, vertex, fragment }, false);
    this.renderOrder = 18.5;
  }
}
