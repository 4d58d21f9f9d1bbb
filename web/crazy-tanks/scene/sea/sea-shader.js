import { glslColour as colour } from "../sky/daylight.js";

/** The chart of depths: its size in metres, and the heights that its bytes run between. */
export const CHART = { width: 1025, depth: 769, lowest: -14, highest: 2 };
export const MOST_WAVES = 3;

export const vertexShader = /* glsl */ `
  varying vec3 vScreen;
  flat varying vec2 vTide;
  void main() {
    stand(vec3(position.x, seaLevel, position.z));
    vTide = vec2(cos(time * 0.8), sin(time * 0.8));
    vScreen = gl_Position.xyw;
  }`;

export const fragmentShader = /* glsl */ `
  uniform sampler2D chart;
  uniform sampler2D mirror;
  uniform vec4 waves[${MOST_WAVES}]; // x, z, radius, strength
  uniform int waveCount;
  flat varying vec2 vTide;
  varying vec3 vScreen;
  void main() {
    vec2 place = vWorld.xz;
    float charted = texture2D(chart, place / vec2(${CHART.width}, ${CHART.depth}) + 0.5).r;
    float depth = -mix(${CHART.lowest}.0, ${CHART.highest}.0, charted);
    vec4 swell = texture2D(grain, place * vec2(0.007, 0.0105) + time * vec2(0.005, 0.008)) - 0.5;
    #ifdef HIGH
      vec4 ripple = texture2D(grain, place * vec2(0.017, 0.021) + swell.ba * 0.07 - time * vec2(0.011, 0.004)) - 0.5;
    #else
      // Two still patterns that take turns look like one that moves, and need no second look-up.
      vec4 ripple = vec4(swell.a, swell.g, swell.ba * vTide.x + swell.gr * vTide.y);
    #endif
    vec2 slope = swell.ba + ripple.ab;
    vec3 toEye = unit(cameraPosition - vWorld);

    vec3 water = deepSea;
    float foam = 0.0;
    if (charted > 0.0) {
      float shallow = ramp(14.0, 2.5, depth);
      vec3 bed = mix(shallows, lagoon, ramp(0.0, 3.2, depth));
      water = mix(water, bed, shallow * (0.45 + 0.55 * shallow));
      if (reef != lagoon) {
        vec4 coral = texture2D(grain, place * 0.011 + slope * 0.004) - 0.5;
        water = mix(water, reef, 0.9 * ramp(0.17, 0.19, coral.a + coral.g * 0.6) * ramp(1.2, 1.6, depth) * ramp(7.0, 6.0, depth));
      }
      water += ramp(0.04, 0.0, abs(ripple.b + swell.g * 0.2)) * shallow * 0.11;
      float shore = depth + swell.r * 0.9 + ripple.g * 0.35;
      float breaker = abs(fract(shore * 0.62 + time * 0.17) - 0.5);
      foam = ramp(0.085, 0.05, breaker + ripple.r * 0.22) * ramp(2.7, 0.9, shore);
      foam = 0.92 * max(foam, ramp(0.44, 0.36, depth + ripple.g * 0.3 + ripple.b * 0.3));
    }
    for (int i = 0; i < waveCount; i++) {
      float inside = waves[i].z - distance(place, waves[i].xy) + ripple.g * 2.5;
      float rings = ramp(0.0, 0.5, inside) * ramp(20.0, 0.0, inside);
      water *= 1.0 + 0.16 * waves[i].w * rings * sin(inside * 0.9);
      foam = max(foam, min(waves[i].w * 2.0, 1.0) * rings * ramp(0.55, 0.75, cos(inside * 0.9 - 0.6)));
    }
    float crest = ramp(0.03, 0.012, abs(ripple.b - 0.14 + ripple.g * 0.1)) * ramp(0.0, 0.15, ripple.r);
    water += (slope.x * 0.055 + swell.r * 0.07 + crest * 0.2) * vec3(0.6, 1.0, 0.85);

    float glance = 1.0 - toEye.y * (1.0 + slope.y * 0.45);
    glance *= glance;
    glance *= glance;
    #ifdef HIGH
      vec2 spot = vScreen.xy / vScreen.z * vec2(0.5, -0.5) + 0.5 + slope * vec2(0.012, 0.03) * ramp(0.0, 2.0, depth);
      vec3 mirrored = sRGBTransferOETF(texture2D(mirror, spot)).rgb;
      water = mix(water * (0.8 + 0.2 * getShadowMask()), mirrored, 0.14 + 0.6 * glance);
      float cover = max(foam, 0.62 + 0.38 * ramp(0.0, 11.0, depth));
    #else
      water = mix(water, skyInSea, 0.04 + 0.6 * glance);
      float cover = 1.0;
    #endif
    if (dusk > 0.0) {
      float sunward = ramp(0.94, 0.995, dot(unit(-toEye.xz), SETTING_SUN.xz)) * (1.0 - toEye.y);
      water = mix(water, skyInSea, dusk * (0.3 * crest + 0.24 * ramp(-0.3, 0.5, slope.y)));
      water = mix(water, ${colour("#ffd4a8")}, ramp(0.2, 0.7, dusk) * sunward * (0.45 + 0.55 * ramp(0.05, 0.1, slope.y + ripple.g * 0.5)));
    }
    water = mix(water, mix(vec3(1.0, 1.0, 0.98), horizon, 0.45 * dusk), foam);
    float hazy = ramp(0.12, 0.005, toEye.y) * ramp(150.0, 1500.0, vScreen.z);
    paint(mix(water, horizon, hazy), cover);
  }`;
