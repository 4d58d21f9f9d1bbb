import { glslColour as colour } from "../sky/daylight.js";

/**
 * The chart: its size in metres, and the heights that the bytes of its red run between. Its other three colours are
 * the grain's, and repeat beyond it, so that Low needs one look-up for each pixel.
 */
export const CHART = { width: 1024, depth: 768, lowest: -14, highest: 2 };

/** How the sky shows in the sea, on High and on Low. */
export const SKY_IN_SEA = /* glsl */ `
  const vec3 SUNSET = ${colour("#ffd4a8")};
  float glanceOf(float steepness) { return pow4(1.0 - steepness); }
  float sunsetOn(vec3 toEye) {
    return ramp(0.2, 0.7, dusk) * ramp(0.94, 0.995, -dot(unit(toEye.xz), SETTING_SUN.xz)) * (1.0 - toEye.y);
  }
  float hazeOn(vec3 toEye, float away) { return ramp(0.12, 0.005, toEye.y) * ramp(150.0, 1500.0, away); }`;

export const vertexShader = /* glsl */ `
  varying vec3 vScreen;
  void main() {
    stand(vec3(position.x, seaLevel, position.z));
    vScreen = gl_Position.xyw;
  }`;

export const fragmentShader = /* glsl */ `
  ${SKY_IN_SEA}
  uniform sampler2D chart;
  uniform sampler2D mirror;
  varying vec3 vScreen;
  void main() {
    vec2 place = vWorld.xz;
    vec2 onChart = (place + 0.5) / vec2(${CHART.width}, ${CHART.depth});
    float charted = max(abs(onChart.x), abs(onChart.y)) < 0.5 ? textureLod(chart, onChart + 0.5, 0.0).r : 0.0;
    float depth = -mix(${CHART.lowest}.0, ${CHART.highest}.0, charted);
    vec4 swell = texture2D(grain, place * vec2(0.007, 0.0105) + time * vec2(0.005, 0.008)) - 0.5;
    vec4 ripple = texture2D(grain, place * vec2(0.017, 0.021) + swell.ba * 0.07 - time * vec2(0.011, 0.004)) - 0.5;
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
    float crest = ramp(0.03, 0.012, abs(ripple.b - 0.14 + ripple.g * 0.1)) * ramp(0.0, 0.15, ripple.r);
    water += (slope.x * 0.055 + swell.r * 0.07 + crest * 0.2) * vec3(0.6, 1.0, 0.85);

    vec2 spot = vScreen.xy / vScreen.z * vec2(0.5, -0.5) + 0.5 + slope * vec2(0.012, 0.03) * ramp(0.0, 2.0, depth);
    vec3 mirrored = sRGBTransferOETF(texture2D(mirror, spot)).rgb;
    float glance = glanceOf(toEye.y * (1.0 + slope.y * 0.45));
    water = mix(water * (0.8 + 0.2 * getShadowMask()), mirrored, 0.14 + 0.6 * glance);
    float cover = max(foam, 0.62 + 0.38 * ramp(0.0, 11.0, depth));
    if (dusk > 0.0) {
      water = mix(water, skyInSea, dusk * (0.3 * crest + 0.24 * ramp(-0.3, 0.5, slope.y)));
      water = mix(water, SUNSET, sunsetOn(toEye) * (0.45 + 0.55 * ramp(0.05, 0.1, slope.y + ripple.g * 0.5)));
    }
    water = mix(water, mix(vec3(1.0, 1.0, 0.98), horizon, 0.45 * dusk), foam);
    paint(mix(water, horizon, hazeOn(toEye, vScreen.z)), cover);
  }`;
