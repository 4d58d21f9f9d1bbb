import { FIELD, MOST_TANKS } from "../../catalogue.js";
import { glslColour as colour } from "../sky/daylight.js";

const { width, depth, columns, rows } = FIELD;

// `PICTURE` paints the ground from above, for `lookUpShader`.
const VARYINGS = /* glsl */ `
  varying vec4 vMaps; // the survey's coordinates, then the shade map's
  varying vec2 vHullAndHaze;
  flat varying vec3 vInShade, vInSun, vHorizon; // a software renderer reads these sooner than uniforms`;

export const vertexShader = /* glsl */ `
  ${VARYINGS}
  attribute float height;
  uniform mat4 toShade;
  uniform vec4 hulls[${MOST_TANKS}]; // x, z, and the way that each points
  uniform int hullCount;
  uniform vec2 haze;
  void main() {
    stand(vec3(position.x, height, position.z));
    vMaps = vec4(position.xz / vec2(${columns}, ${rows}), (toShade * vec4(vWorld, 1.0)).xy * 0.5) + 0.5;
    float nearest = 9.0;
    for (int i = 0; i < hullCount; i++) {
      vec2 from = position.xz - hulls[i].xy + SUN.xz * 2.2;
      nearest = min(nearest, length(from - hulls[i].zw * clamp(dot(from, hulls[i].zw), -1.8, 1.8)));
    }
    vHullAndHaze = vec2(nearest, smoothstep(haze.x, haze.y, gl_Position.w));
    vInShade = inShade;
    vInSun = inSun;
    vHorizon = horizon;
    #ifdef PICTURE
      gl_Position = vec4(position.xz / vec2(${width / 2}, ${depth / 2}), 0.0, 1.0);
    #endif
  }`;

const TIDE = /* glsl */ `
  uniform float tideLine;
  vec3 withTide(vec3 paintwork) {
    float pixel = fwidth(vWorld.y) + 0.001;
    if (tideLine <= seaLevel || vWorld.y >= tideLine + 3.0 * pixel) return paintwork;
    // Stripes as well as colour mark the ground that the sea takes next.
    float stripe = ramp(0.22, 0.28, abs(fract((vWorld.x - vWorld.z) * 0.16 - time * 0.15) - 0.5));
    paintwork = mix(paintwork, ${colour("#2f9bff")}, 0.1 + 0.5 * stripe);
    return mix(paintwork, vec3(1.0), ramp(2.0, 1.0, abs(vWorld.y - tideLine) / pixel));
  }`;

export const lookUpShader = /* glsl */ `
  ${VARYINGS}
  ${TIDE}
  uniform sampler2D picture;
  void main() {
    vec4 ground = textureLod(picture, vWorld.xz * vec2(${1 / width}, ${1 / depth}) + 0.5, 0.0);
    float light = ground.a * (0.25 + 0.75 * ramp(3.6, 5.6, vHullAndHaze.x));
    vec3 paintwork = ground.rgb * mix(vInShade, vInSun, light);
    #ifdef RISING
      paintwork = withTide(paintwork);
    #endif
    paint(mix(paintwork, vHorizon, vHullAndHaze.y), 1.0);
  }`;

export const fragmentShader = /* glsl */ `
  ${VARYINGS}
  uniform sampler2D survey;
  uniform sampler2D shade;
  uniform vec3 zones; // the beach's height, how readily rock shows, and the summit's height
  uniform vec4 vent; // a volcano's mouth, and 1 if there is one
  ${TIDE}

  // A pool in the mouth, and streams that thin out down the cone.
  float lava(vec4 noise) {
    vec2 away = vWorld.xz - vent.xz;
    float far = length(away);
    float around = angleOf(away.y, away.x) * (6.0 / PI2) + noise.a * 0.5 + noise.g * 0.06;
    float reach = 24.0 + 13.0 * fract(floor(mod(around, 6.0)) * 0.618);
    float stream = 2.0 * (1.0 - far / reach) - abs(fract(around) - 0.5) * far;
    return max(stream, (6.5 - far) * 0.5 + noise.g * 2.0);
  }

  void main() {
    vec4 map = texture2D(survey, vMaps.xy);
    vec4 noise = texture2D(grain, vWorld.xz * 0.013) - 0.5;
    float height = vWorld.y;
    float dug = map.b * 2.0 - 1.0;

    vec3 paintwork = vec3(0.0);
    float lawn = min(height - zones.x + noise.r * (1.5 + zones.x), height - seaLevel - 0.9) + noise.g * 1.1;
    // Built land is all sand.
    if (dug < -0.1) lawn = min(lawn, (dug + 0.3) * 9.0 + noise.g * 2.0);
    if (lawn < 0.14) {
      paintwork = mix(wetSand, drySand, ramp(0.3, 0.6, height - seaLevel + noise.b * 0.5));
      paintwork *= 1.0 + noise.g * 0.07 - 0.13 * ramp(-0.6, 0.0, lawn);
    }
    if (lawn > 0.0) {
      float lush = ramp(-0.03, 0.0, noise.r + noise.g * 0.16) * 0.45 + ramp(0.0, 26.0, lawn + noise.b * 9.0);
      vec3 grass = mix(darkGrass, lightGrass, lush);
      grass = mix(grass * (1.0 + noise.g * 0.1), flowers, ramp(0.0, 0.04, noise.g - 0.2 + noise.a * 0.4));
      paintwork = mix(paintwork, grass, ramp(0.0, 0.14, lawn));
    }
    float steep = map.g + noise.g * 0.2 + noise.a * 0.24 - 0.46 + zones.y + min(dug, 0.0) * 3.0;
    float lofty = height - zones.z + noise.a * 14.0 + noise.g * 4.0 + min(dug, 0.0) * 40.0;
    if (steep > -0.07 || lofty > 0.0 || dug + map.a > 0.02) {
      // Beds of sandstone, each lit at its top and undercut at its foot, and cracked into blocks.
      float bed = height * 0.21 + noise.r * 0.8 + noise.a * 0.22 + noise.g * 0.05;
      float strata = fract(bed);
      float own = fract(floor(bed) * 0.618);
      float block = (vWorld.x + vWorld.z * 0.7) * (0.04 + 0.05 * own) + own * 7.0 + noise.b * 0.9 + strata * 0.07;
      float crack = max(ramp(0.16, 0.04, strata) * ramp(0.0, 0.04, strata), 0.7 * ramp(0.02, 0.0, abs(fract(block) - 0.02)));
      vec3 rock = mix(darkRock, lightRock, own * 0.65 + fract(floor(block) * 0.382 + own) * 0.35);
      rock *= 0.94 + 0.09 * strata + noise.g * 0.07 - 0.13 * crack;
      paintwork = mix(paintwork * (1.0 - 0.16 * ramp(-0.07, 0.0, steep)), rock, ramp(0.0, 0.025, steep));
      // It lies thinner on a sheer face.
      paintwork = mix(paintwork, summit * (1.0 + noise.g * 0.12), ramp(0.0, 0.3, lofty - max(steep, 0.0) * 4.0));

      vec3 earth = mix(deepEarth, topsoil, own * 0.3 + dug * 0.5 + noise.g * 0.6);
      float soot = map.a * (1.0 + noise.g * 1.5);
      paintwork = mix(paintwork, earth, ramp(0.14, 0.2, dug + noise.g * 0.2));
      paintwork = mix(paintwork, ${colour("#40312e")}, 0.42 * ramp(0.2, 0.3, soot) + 0.36 * ramp(0.5, 0.8, soot));
    }

    #ifdef HIGH
      float sunny = getShadowMask() * (0.55 + 0.45 * ramp(2.5, 6.5, vHullAndHaze.x));
    #elif defined(PICTURE)
      float sunny = texture2D(shade, vMaps.zw).r;
    #else
      float sunny = texture2D(shade, vMaps.zw).r * ramp(3.6, 5.6, vHullAndHaze.x);
    #endif
    float light = map.r * (0.25 + 0.75 * sunny);
    #ifndef PICTURE
      paintwork *= mix(inShade, inSun, light);
    #endif
    if (vent.w > 0.0 && height > 0.3 * vent.y && dug < 0.2) {
      float molten = lava(noise);
      float heat = ramp(0.1, 1.6, molten + 0.35 * sin(height * 0.9 + time * 1.6 + noise.g * 9.0));
      paintwork += ${colour("#802000")} * ramp(-1.8, 0.3, molten) * 0.5;
      paintwork = mix(paintwork, mix(${colour("#ff4d1c")}, ${colour("#ffdf5e")}, heat) * 1.1, ramp(0.0, 0.15, molten));
      light = max(light, ramp(-0.5, 0.15, molten));
    }
    #ifdef PICTURE
      gl_FragColor = vec4(paintwork, light);
      return;
    #endif
    paintwork = withTide(paintwork);
    #ifdef HIGH
      paintwork = mix(paintwork, deepSea, ramp(0.0, -9.0, height - seaLevel));
    #endif
    paint(mix(paintwork, horizon, vHullAndHaze.y), 1.0);
  }`;
