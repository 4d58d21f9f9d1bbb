import { catalogue } from "../catalogue.js";
import { glslColour as colour, DEEP_SEA } from "./daylight.js";

const { columns, rows } = catalogue.field;

const VARYINGS = /* glsl */ `
  varying vec4 vMaps; // the survey's coordinates, then the shade map's
  varying vec2 vHullAndHaze;`;

export const vertexShader = /* glsl */ `
  ${VARYINGS}
  attribute float height;
  uniform mat4 toShade;
  uniform vec4 hulls[${catalogue.tanks.length}]; // x, z, and the way that each points
  uniform vec2 haze;
  void main() {
    stand(vec3(position.x, height, position.z));
    vMaps = vec4(position.xz / vec2(${columns}, ${rows}), (toShade * vec4(vWorld, 1.0)).xy * 0.5) + 0.5;
    float nearest = 9.0;
    for (int i = 0; i < hulls.length(); i++) {
      vec2 from = position.xz - hulls[i].xy + SUN.xz * 2.2;
      nearest = min(nearest, length(from - hulls[i].zw * clamp(dot(from, hulls[i].zw), -1.8, 1.8)));
    }
    vHullAndHaze = vec2(nearest, smoothstep(haze.x, haze.y, gl_Position.w));
  }`;

export const fragmentShader = /* glsl */ `
  ${VARYINGS}
  uniform sampler2D survey;
  uniform sampler2D shade;
  void main() {
    vec4 map = texture2D(survey, vMaps.xy);
    vec4 noise = texture2D(grain, vWorld.xz * 0.013) - 0.5;
    float height = vWorld.y;

    vec3 paintwork = mix(${colour("#dcc48f")}, ${colour("#fdefc6")}, ramp(0.25, 0.75, height + noise.b * 0.5));
    paintwork *= 1.0 + noise.g * 0.07;

    float lawn = height - 3.7 + noise.r * 5.0 + noise.g * 1.1;
    vec3 grass = mix(${colour("#74c04f")}, ${colour("#98d65e")}, ramp(-0.03, 0.0, noise.r + noise.g * 0.16) * 0.45 + ramp(0.0, 9.0, lawn) * 0.55);
    grass = mix(grass, ${colour("#c3df72")}, ramp(15.0, 30.0, height + noise.b * 14.0));
    grass *= 1.0 + noise.g * 0.1 - 0.1 * ramp(0.2, 0.24, noise.g);
    paintwork = mix(paintwork * (1.0 - 0.13 * ramp(-0.6, 0.0, lawn)), grass, ramp(0.0, 0.14, lawn));

    float strata = abs(fract(height * 0.27 + noise.r * 0.9 + noise.g * 0.08) - 0.5);
    float steep = map.g + noise.g * 0.16 + noise.a * 0.2 - 0.46;
    vec3 rock = mix(${colour("#d3a273")}, ${colour("#ecc99a")}, ramp(0.12, 0.2, strata) * 0.6 + strata);
    paintwork = mix(paintwork * (1.0 - 0.16 * ramp(-0.07, 0.0, steep)), rock, ramp(0.0, 0.025, steep));

    vec3 earth = mix(${colour("#a4683f")}, ${colour("#d39a5e")}, ramp(0.15, 0.22, strata) * 0.3 + map.b * 0.45 + noise.g * 0.6);
    paintwork = mix(paintwork, earth, ramp(0.14, 0.2, map.b + noise.g * 0.2));
    paintwork = mix(paintwork, ${colour("#40312e")}, 0.8 * ramp(0.1, 0.95, map.a * (1.0 + noise.g * 1.2)));

    #ifdef HIGH
      float sunny = getShadowMask() * (0.55 + 0.45 * ramp(2.5, 6.5, vHullAndHaze.x));
    #else
      float sunny = texture2D(shade, vMaps.zw).r * ramp(3.6, 5.6, vHullAndHaze.x);
    #endif
    float light = map.r * (0.25 + 0.75 * sunny);
    paintwork *= mix(vec3(0.5, 0.6, 0.72), vec3(1.17, 1.13, 1.04), light);
    paintwork = mix(paintwork, ${colour(DEEP_SEA)}, ramp(0.0, -9.0, height));
    paint(mix(paintwork, HORIZON, vHullAndHaze.y), 1.0);
  }`;
