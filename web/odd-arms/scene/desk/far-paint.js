import { LinearFilter, NoColorSpace, ShaderMaterial } from "three";
import { CHEAP_LIGHT, GLOWING, TINTED, TOY } from "../../../kit/models/toy-material.js";
import { withToOutput } from "../../../kit/stage/gamma.js";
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
      vPaint = toOutput(paint);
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

/** @param {import("three").ShaderMaterialParameters} options */
const paintWith = (options) =>
  Object.assign(new ShaderMaterial({ vertexShader, fragmentShader, ...options }), {
    onBeforeCompile: withToOutput,
  });

const PLAIN = paintWith({ vertexColors: true });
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
      minFilter: LinearFilter,
      generateMipmaps: false,
    });
    plain.updateMatrix();
    const uniforms = {
      map: { value: plain },
      mapTransform: { value: plain.matrix },
      diffuse: { value: color },
    };
    textured.set(materials, paintWith({ uniforms, defines: { TEXTURED: "" } }));
  }
  return textured.get(materials);
}
