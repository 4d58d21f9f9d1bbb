import { AreaQuads, SEGMENTS } from "./area-quads.js";

/** Half the width of a rim's white, which lies just inside its area. */
const THICK = 0.07;

const varyings = /* glsl */ `
  varying vec2 vAt; // across the band from its middle, and along it in dashes
  flat varying vec4 vPaint;
  flat varying vec3 vBand; // half the width of its paint, and of its black edge; the gap between dashes`;

const vertex = /* glsl */ `
  const float SEGMENTS = ${SEGMENTS}.0;
  // A corner of the outline of the shape, shrunk by the inset.
  vec2 corner(float index, float inset) {
    if (shape == LINE) {
      float side = mod(floor(4.0 * (index + 0.5) / SEGMENTS), 4.0);
      float across = width * 0.5 - inset;
      return vec2(side < 2.0 ? -across : across, side == 1.0 || side == 2.0 ? radius - inset : inset);
    }
    float reach = max(radius - inset, 0.001);
    if (shape != CONE) return reach * towards(6.2832 * index / SEGMENTS);
    float spread = min(width * 0.5, 3.1416);
    if (index == 0.0 || index == SEGMENTS) return vec2(0.0, inset / max(sin(spread), 0.05));
    float turn = (2.0 * index - SEGMENTS) / (SEGMENTS - 2.0);
    return reach * towards(turn * (spread - asin(clamp(inset / reach, -1.0, 1.0))));
  }
  void main() {
    float index = floor((position.x + 1.0) * SEGMENTS * 0.5 + 0.5);
    float thick = shape == LINE && width > 0.0 ? min(${THICK}, width * 0.05) : ${THICK};
    vBand = style == HARMLESS ? vec3(0.06, 0.06, 0.4) : vec3(thick, thick * 2.2, 0.0);
    vAt = vec2(position.y * (vBand.y + 0.04), index * 0.5);
    vPaint = style == HARMLESS
      ? vec4(toOutput(vec3(0.8, 0.5, 1.2)), 0.4 * progress)
      : vec4(toOutput(mix(vec3(1.5, 0.42, 0.3), vec3(1.45), progress * progress)), 0.7 + 0.3 * progress);
    lay(corner(index, thick + vAt.x), 0.05, style == HARMLESS ? 0.0 : OVER_THE_HORDE);
  }`;

const fragment = /* glsl */ `
  void main() {
    vec2 within = clamp(0.5 + 16.0 * (vBand.xy - abs(vAt.x)), 0.0, 1.0);
    gl_FragColor = vec4(vPaint.rgb * sqrt(max(within.x, 0.0)), vPaint.a * within.y * step(vBand.z, fract(vAt.y)));
  }`;

/** A band round an area: a warning's, in white with a black edge, or the dashes of one that does no harm. */
export class Rims extends AreaQuads {
  constructor() {
    super(["rim", "harmless"], { varyings, vertex, fragment }, true);
    this.renderOrder = 18;
  }

  /** @type {AreaQuads["show"]} */
  show(style, area, progress) {
    super.show(style, area, progress);
    const hole = area.radius - area.width;
    if (style === "rim" && area.shape === "ring" && hole > 0)
      super.show(style, { ...area, radius: hole + 2 * THICK }, progress);
  }
}
