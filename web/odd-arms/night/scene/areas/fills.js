import { AreaQuads } from "./area-quads.js";

const varyings = /* glsl */ `
  varying vec3 vEdges; // how far it is to the far edge, to the near one, and to a side
  varying vec2 vPattern; // stripes, and how far beyond the part that has filled
  flat varying vec3 vPaint;
  flat varying vec3 vStripe;
  flat varying vec4 vCover; // everywhere, and more where it has filled, on a dark stripe and near an edge`;

const vertex = /* glsl */ `
  void main() {
    const float FAR_OFF = 9.0;
    float along = position.y * 0.5 + 0.5;
    float hole = shape == RING ? max(radius - width, 0.0) : 0.0;
    float reach = mix(hole, radius, along);
    float spread = shape == CONE ? min(width * 0.5, 3.1416) : 3.1416;
    vec2 at = reach * towards(position.x * spread);
    vEdges = vec3(radius - reach, hole > 0.0 ? reach - hole : FAR_OFF, FAR_OFF);
    float stripe = (at.x + at.y) * 0.75;
    if (shape == LINE) {
      at = vec2(trunc(position.x) * width * 0.5, reach);
      vEdges.yz = vec2(reach, width * 0.5 - abs(at.x));
      stripe = (reach + abs(at.x)) * 0.6 - progress * 2.0;
    } else if (shape == CONE) {
      vEdges.z = reach * sin(min(spread * (1.0 - abs(position.x)), 1.5708));
      stripe = reach * 0.6 - progress * 2.0;
    }
    vPattern = vec2(stripe, along - progress);
    float fading = (1.0 - progress) * (1.0 - progress);
    vPaint = toOutput(style == DANGER ? vec3(1.0, 0.03, 0.03) : vec3(1.6, 0.9, 0.4));
    vStripe = style == DANGER ? toOutput(vec3(0.03, 0.0, 0.01)) : vPaint;
    vCover = style == DANGER ? vec4(0.3, 0.28, 0.2, 0.0) : vec4(0.3, 0.0, 0.0, 0.5) * fading;
    lay(at, 0.05, 0.0);
  }`;

const fragment = /* glsl */ `
  void main() {
    float inside = clamp(min(vEdges.x, min(vEdges.y, vEdges.z)), 0.0, 1.0);
    float dark = clamp(8.0 * abs(2.0 * fract(vPattern.x + 0.25) - 1.0) - 3.5, 0.0, 1.0);
    float cover = dot(vCover, vec4(1.0, step(vPattern.y, 0.0), dark, 1.0 - inside));
    gl_FragColor = vec4(mix(vPaint, vStripe, dark), cover * min(inside * 25.0, 1.0));
  }`;

/** What lies on the mat: a warning, which its stripes tell whatever the colours, and the flash when it strikes. */
export class Fills extends AreaQuads {
  constructor() {
    super(["danger", "strike"], { varyings, vertex, fragment }, true);
    this.renderOrder = -1;
  }
}
