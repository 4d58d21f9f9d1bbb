// What the shaders of land, sea and sky share. They paint in screen colours, so that Low converts nothing.
import { Color, Mesh, ShaderMaterial, UniformsLib, UniformsUtils, Vector2, Vector3 } from "three";
import { tiered } from "../../kit/stage/tiers.js";
import { grainTexture } from "./grain.js";

/** It lies along the height field's diagonal, so that one sweep finds the hills' shadows. */
export const SUN = new Vector3(-1, 1.25, 1).normalize();
export const HORIZON = "#d9f4f1";
export const DEEP_SEA = "#12a3bf";

/** `haze` holds the distances at which it begins and is complete. */
export const weather = {
  time: { value: 0 },
  haze: { value: new Vector2() },
  grain: { value: grainTexture() },
};

/** @param {string} hex */
export const glslColour = (hex) =>
  `vec3(${new Color(hex)
    .convertLinearToSRGB()
    .toArray()
    .map((part) => part.toFixed(3))})`;

const SHARED = /* glsl */ `
  #include <common>
  uniform float time;
  uniform sampler2D grain;
  varying vec3 vWorld;
  const vec3 SUN = vec3(${SUN.toArray()});
  const vec3 HORIZON = ${glslColour(HORIZON)};`;

const VERTEX_HEAD = /* glsl */ `
  ${SHARED}
  #ifdef HIGH
    #include <shadowmap_pars_vertex>
  #endif
  void stand(vec3 place) {
    vWorld = place;
    vec4 worldPosition = vec4(place, 1.0);
    gl_Position = projectionMatrix * viewMatrix * worldPosition;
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
  float ramp(float from, float to, float value) {
    return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
  }
  void paint(vec3 colour, float alpha) {
    gl_FragColor = vec4(colour, alpha);
    #ifdef HIGH
      gl_FragColor = sRGBTransferEOTF(max(gl_FragColor, 0.0));
    #endif
  }`;

/**
 * A mesh whose shaders call `stand` and `paint`, and have `HIGH` defined on High. Low never blends.
 * @param {{high: import("three").BufferGeometry, low: import("three").BufferGeometry}} geometries
 * @param {import("three").ShaderMaterialParameters} shader
 */
export function landscape(geometries, { vertexShader, fragmentShader, uniforms, ...options }) {
  const dress = (/** @type {"high" | "low"} */ tier) => ({
    geometry: geometries[tier],
    material: new ShaderMaterial({
      ...options,
      transparent: options.transparent === true && tier === "high",
      vertexShader: `${VERTEX_HEAD}\n${vertexShader}`,
      fragmentShader: `${FRAGMENT_HEAD}\n${fragmentShader}`,
      uniforms: { ...UniformsUtils.clone(UniformsLib.lights), ...weather, ...uniforms },
      defines: { HIGH: tier === "high" },
      lights: tier === "high",
    }),
  });
  const mesh = Object.assign(new Mesh(), { frustumCulled: false, receiveShadow: true });
  return tiered(mesh, { high: dress("high"), low: dress("low") });
}
