import { glslColour as colour, DEEP_SEA } from "./daylight.js";

/** The chart of depths: its size in metres, and the heights that its bytes run between. */
export const CHART = { width: 1025, depth: 769, lowest: -14, highest: 2 };

export const vertexShader = /* glsl */ `
  varying vec3 vScreen;
  void main() {
    stand(position);
    vScreen = gl_Position.xyw;
  }`;

export const fragmentShader = /* glsl */ `
  uniform sampler2D chart;
  uniform sampler2D mirror;
  varying vec3 vScreen;
  void main() {
    vec2 place = vWorld.xz;
    float charted = texture2D(chart, place / vec2(${CHART.width}, ${CHART.depth}) + 0.5).r;
    float depth = -mix(${CHART.lowest}.0, ${CHART.highest}.0, charted);
    vec4 swell = texture2D(grain, place * vec2(0.0047, 0.0071) + time * vec2(0.004, 0.006)) - 0.5;
    vec4 ripple = texture2D(grain, place * vec2(0.017, 0.021) + swell.ba * 0.07 - time * vec2(0.011, 0.004)) - 0.5;
    vec2 slope = swell.ba + ripple.ab;
    vec3 toEye = normalize(cameraPosition - vWorld);

    float deep = ramp(2.5, 14.0, depth);
    vec3 water = mix(${colour("#a6f0d8")}, ${colour("#35d3cb")}, ramp(0.0, 3.2, depth));
    water = mix(water, ${colour(DEEP_SEA)}, deep * (2.0 - deep));
    water += (slope.x * 0.05 + swell.r * 0.09) * vec3(0.5, 1.0, 0.8);
    float caustic = ramp(0.05, 0.0, abs(ripple.a + swell.g * 0.25)) * ramp(420.0, 60.0, vScreen.z);
    water += caustic * mix(0.13, 0.025, deep);

    float glance = 1.0 - clamp(toEye.y + dot(slope, toEye.xz) * 0.5 * toEye.y, 0.0, 1.0);
    glance *= glance;
    glance *= glance;
    #ifdef HIGH
      vec2 spot = vScreen.xy / vScreen.z * vec2(0.5, -0.5) + 0.5 + slope * vec2(0.012, 0.03) * ramp(0.0, 2.0, depth);
      vec3 mirrored = sRGBTransferOETF(texture2D(mirror, spot)).rgb;
      water = mix(water * (0.8 + 0.2 * getShadowMask()), mirrored, 0.14 + 0.6 * glance);
    #else
      water = mix(water, ${colour("#8fdaf2")}, 0.04 + 0.6 * glance);
    #endif
    water += ramp(0.43, 0.5, slope.y + ripple.g * 0.45) * 0.5;

    float shore = depth + swell.r * 0.9 + ripple.g * 0.45;
    float breaker = abs(fract(shore * 0.62 + time * 0.17) - 0.5);
    float foam = ramp(0.085, 0.05, breaker + ripple.r * 0.22) * ramp(2.7, 0.9, shore);
    foam = max(foam, ramp(0.5, 0.38, depth + ripple.g * 0.4 + ripple.b * 0.3));
    water = mix(water, vec3(1.0, 1.0, 0.98), foam * 0.92);

    float hazy = ramp(0.12, 0.005, toEye.y) * ramp(150.0, 1500.0, vScreen.z);
    float cover = max(foam, 0.62 + 0.38 * ramp(0.0, 11.0, depth)) * ramp(-0.05, 0.1, depth + 0.3);
    paint(mix(water, HORIZON, hazy), cover);
  }`;
