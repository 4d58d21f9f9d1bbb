import { LinearMipmapNearestFilter, NoColorSpace, ShaderMaterial } from "three";
import { CHEAP_LIGHT, GLOWING, TINTED, TOY } from "../../../kit/models/toy-material.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";

/** @import { Materials } from "../../../kit/models/toy-material.js" */

const VARYINGS = /* glsl */ `
  #ifdef TEXTURED
    varying vec2 vUv;
    flat varying vec3 vPaint;
  #else
    varying vec3 vPaint;
  #endif`;

const vertexShader = /* glsl */ `
  ${VARYINGS}
  ${SAFE_MATH}
  ${CHEAP_LIGHT}
  ${TINTED}
  #include <tonemapping_pars_fragment>
  #include <colorspace_pars_fragment>
  attribute vec2 finish;
  uniform mat3 mapTransform;
  uniform vec3 diffuse;
  void main() {
    gl_Position = projectionMatrix * (modelViewMatrix * (instanceMatrix * vec4(position, 1.0)));
    vec3 light = lightOn(unit(normalMatrix * (mat3(instanceMatrix) * normal)));
    #ifdef TEXTURED
      vUv = (mapTransform * vec3(uv, 1.0)).xy;
      vPaint = sRGBTransferOETF(vec4(diffuse * abs(instanceColor) * light, 1.0)).rgb;
    #else
      vec3 paint = finish.y == ${GLOWING}.0 ? color.rgb * 1.5 : tinted(color.rgb, instanceColor) * light;
      vPaint = sRGBTransferOETF(vec4(ACESFilmicToneMapping(paint), 1.0)).rgb;
    #endif
  }`;

const fragmentShader = /* glsl */ `
  ${VARYINGS}
  uniform sampler2D map;
  void main() {
    gl_FragColor = vec4(vPaint, 1.0);
    #ifdef TEXTURED
      gl_FragColor.rgb *= texture2D(map, vUv).rgb;
    #endif
  }`;

const PLAIN = new ShaderMaterial({ vertexShader, fragmentShader, vertexColors: true });
/** @type {WeakMap<Materials, ShaderMaterial>} */
const textured = new WeakMap();

/**
 * Low's paint for props, which are large and stand still: lit at the corners of each triangle.
 * @param {Materials} materials
 */
export const farPaint = (materials) => (materials === TOY ? PLAIN : undefined);

/**
 * The same for the desk, whose flat faces show its texture as it is.
 * @param {Materials} materials
 */
export function deskPaint(materials) {
  const { map, color } = /** @type {import("three").MeshStandardMaterial} */ (materials.high);
  if (!map) return farPaint(materials);
  if (!textured.has(materials)) {
    const plain = Object.assign(map.clone(), {
      colorSpace: NoColorSpace,
      minFilter: LinearMipmapNearestFilter,
    });
    plain.updateMatrix();
    const uniforms = {
      map: { value: plain },
      mapTransform: { value: plain.matrix },
      diffuse: { value: color },
    };
    textured.set(
      materials,
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, defines: { TEXTURED: "" } }),
    );
  }
  return textured.get(materials);
}
