// What the shaders of land, sea and sky share. They paint in screen colours, so that Low converts nothing.
import {
  Color,
  LinearSRGBColorSpace,
  Mesh,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector3,
} from "three";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { tiered } from "../../../kit/stage/tiers.js";
import { LOOKS } from "../looks.js";

/** It lies along the height field's diagonal, so that one sweep finds the hills' shadows. */
export const SUN = new Vector3(-1, 1.25, 1).normalize();
export const HORIZON = "#d9f4f1";

const onScreen = (/** @type {string} */ hex) => new Color().setStyle(hex, LinearSRGBColorSpace);

/** Each light at noon and at sunset. */
const LIGHTS = {
  horizon: [onScreen(HORIZON), onScreen("#ffcf94")],
  skyInSea: [onScreen("#8fdaf2"), onScreen("#ff9c9c")],
  inSun: [new Color(1.17, 1.13, 1.04), new Color(1.32, 0.93, 0.7)],
  inShade: [new Color(0.58, 0.62, 0.7), new Color(0.5, 0.42, 0.66)],
  onModels: [new Color(1, 1, 1), new Color(1.12, 0.74, 0.58)],
};
/** What the sea's paints turn to at sunset. */
const EVENING_SEA = { shallows: "#ffd9d0", lagoon: "#5aa8f0", reef: "#6a8ce8", deepSea: "#4a55c8" };

/** Every paint and light, by the name that the shaders know it by. */
export const colours = Object.fromEntries(
  Object.keys({ ...LOOKS.ridge.paints, ...LIGHTS }).map((name) => [name, { value: new Color() }]),
);

/** `haze` holds the distances at which it begins and is complete. */
export const weather = {
  ...colours,
  time: { value: 0 },
  dusk: { value: 0 },
  seaLevel: { value: 0 },
  haze: { value: new Vector2() },
  /** @type {{value: import("three").Texture | null}} made with the island, once Python has been asked for */
  grain: { value: null },
};

/**
 * @param {import("../looks.js").Look} look
 * @param {number} dusk from 0 at noon to 1 at sunset
 */
export function mixColours({ paints }, dusk) {
  weather.dusk.value = dusk;
  for (const [name, hex] of Object.entries(paints)) colours[name].value.copy(onScreen(hex));
  for (const [name, hex] of Object.entries(EVENING_SEA)) colours[name].value.lerp(onScreen(hex), 0.85 * dusk);
  for (const [name, [noon, sunset]] of Object.entries(LIGHTS))
    colours[name].value.lerpColors(noon, sunset, dusk);
}

/** @param {string} hex */
export const glslColour = (hex) =>
  `vec3(${onScreen(hex)
    .toArray()
    .map((part) => part.toFixed(3))})`;

const SHARED = /* glsl */ `
  #include <common>
  ${SAFE_MATH}
  uniform float time, dusk, seaLevel;
  uniform vec3 ${Object.keys(colours)};
  uniform sampler2D grain;
  varying vec3 vWorld;
  const vec3 SUN = vec3(${SUN.toArray()});
  const vec3 SETTING_SUN = normalize(vec3(SUN.x, 0.05, SUN.z));
  float ramp(float from, float to, float value) {
    return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
  }`;

const VERTEX_HEAD = /* glsl */ `
  ${SHARED}
  #ifdef HIGH
    #include <shadowmap_pars_vertex>
  #endif
  void stand(vec3 place) {
    vWorld = place;
    vec4 worldPosition = vec4(place, 1.0);
    gl_Position = projectionMatrix * (viewMatrix * worldPosition);
    #ifdef HIGH
      vec3 transformedNormal = mat3(viewMatrix)[1];
      #include <shadowmap_vertex>
    #endif
  }`;

const FRAGMENT_HEAD = /* glsl */ `
  ${SHARED}
  #ifdef HIGH
    #include <lights_pars_begin>
    #include <shadowmap_pars_fragment>
    #include <shadowmask_pars_fragment>
  #endif
  void paint(vec3 colour, float alpha) {
    gl_FragColor = vec4(colour, alpha);
    #ifdef HIGH
      gl_FragColor = sRGBTransferEOTF(max(gl_FragColor, 0.0));
    #endif
  }`;

/**
 * A material whose shaders call `stand` and `paint`, and have `HIGH` defined on High.
 * @param {"high" | "low"} tier
 * @param {import("three").ShaderMaterialParameters} shader
 */
export const landscapeMaterial = (tier, { vertexShader, fragmentShader, uniforms, defines, ...options }) =>
  new ShaderMaterial({
    ...options,
    vertexShader: `${VERTEX_HEAD}\n${vertexShader}`,
    fragmentShader: `${FRAGMENT_HEAD}\n${fragmentShader}`,
    uniforms: { ...UniformsUtils.clone(UniformsLib.lights), ...weather, ...uniforms },
    defines: { ...defines, HIGH: tier === "high" },
    lights: tier === "high",
  });

/**
 * A mesh in such materials.
 * @param {{high: import("three").BufferGeometry, low: import("three").BufferGeometry}} geometries
 * @param {import("three").ShaderMaterialParameters} shader
 * @param {Mesh["material"]} [low] if Low has shaders of its own
 */
export const landscape = (geometries, shader, low = landscapeMaterial("low", shader)) =>
  tiered(/** @type {Mesh} */ (Object.assign(new Mesh(), { frustumCulled: false, receiveShadow: true })), {
    high: { geometry: geometries.high, material: landscapeMaterial("high", shader) },
    low: { geometry: geometries.low, material: low },
  });
