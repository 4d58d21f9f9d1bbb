// Low's sea. It fills most of the picture, so each pixel has one look-up and few sums, and the sky's part in it is
// worked out at the corners. `SHALLOWS` adds the bed and the surf.
import { CHART, SKY_IN_SEA } from "./sea-shader.js";

const VARYINGS = /* glsl */ `
  varying vec2 vChart;
  varying vec4 vSky; // what it adds to the water, and the share of the water that is left
  flat varying vec3 vTide, vDeep, vLagoon, vShallows; // a software renderer reads these sooner than uniforms
  flat varying vec4 vReef;`;

export const vertexShader = /* glsl */ `
  ${VARYINGS}
  ${SKY_IN_SEA}
  vec4 over(vec4 under, vec3 colour, float share) { return mix(under, vec4(colour, 0.0), share); }
  void main() {
    stand(vec3(position.x, seaLevel, position.z));
    vChart = (position.xz + 0.5) / vec2(${CHART.width}, ${CHART.depth}) + 0.5;
    vTide = vec3(cos(time * 0.8), sin(time * 0.8), fract(time * 0.17));
    vDeep = deepSea;
    vLagoon = lagoon - deepSea;
    vShallows = shallows - lagoon;
    vReef = vec4(reef - lagoon, reef == lagoon ? 0.0 : 0.9);
    vec3 toEye = unit(cameraPosition - vWorld);
    vSky = over(vec4(0.0, 0.0, 0.0, 1.0), skyInSea, 0.04 + 0.6 * glanceOf(toEye.y) + 0.09 * dusk);
    vSky = over(vSky, SUNSET, 0.6 * sunsetOn(toEye));
    vSky = over(vSky, horizon, hazeOn(toEye, gl_Position.w));
  }`;

export const fragmentShader = /* glsl */ `
  ${VARYINGS}
  uniform sampler2D chart;
  void main() {
    vec4 read = textureLod(chart, vChart, 0.0);
    vec3 noise = read.gba - 0.5;
    // Two still patterns that take turns look like one that moves.
    float ripple = dot(noise.yz, vTide.xy);
    float crest = ramp(0.03, 0.012, abs(ripple - 0.14 + noise.x * 0.1)) * ramp(0.0, 0.15, noise.z * vTide.x - noise.y * vTide.y);
    vec3 water = vDeep;
    #ifdef SHALLOWS
      float depth = ${-CHART.lowest}.0 - ${CHART.highest - CHART.lowest}.0 * read.r;
      float shallow = ramp(14.0, 2.5, depth);
      float coral = min(noise.z + noise.x * 0.6 - 0.17, 0.04 * (2.9 - abs(depth - 4.1)));
      coral = clamp(45.0 * coral, 0.0, vReef.a);
      water += vLagoon * (shallow * (0.45 + 0.55 * shallow)) + vShallows * (ramp(3.2, 0.0, depth) * (1.0 - coral)) + vReef.rgb * coral;
      float shore = depth + noise.y * 0.9 + noise.x * 0.35;
      float breaker = ramp(0.085, 0.05, abs(fract(shore * 0.62 + vTide.z) - 0.5) + noise.z * 0.22);
      float foam = max(breaker * ramp(2.7, 0.9, shore), ramp(0.44, 0.36, depth + (noise.x + ripple) * 0.3));
      water = mix(water, vec3(1.0), 0.9 * foam);
    #endif
    water += (ripple * 0.04 + (noise.y - noise.z) * 0.06 + crest * 0.2) * vec3(0.6, 1.0, 0.85);
    paint(water * vSky.a + vSky.rgb, 1.0);
  }`;
