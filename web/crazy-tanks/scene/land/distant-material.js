import { ShaderMaterial } from "three";
import { TINTED, TOY } from "../../../kit/models/toy-material.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { SUN, weather } from "../sky/daylight.js";

const vertexShader = /* glsl */ `
  ${SAFE_MATH}
  ${TINTED}
  uniform vec2 haze;
  uniform vec3 horizon;
  varying vec3 vPaint;
  void main() {
    gl_Position = projectionMatrix * (viewMatrix * (instanceMatrix * vec4(position, 1.0)));
    float sun = max(dot(unit(mat3(instanceMatrix) * normal), vec3(${SUN.toArray()})) * 0.7 + 0.3, 0.0);
    vec3 lit = tinted(color.rgb, instanceColor) * (vec3(0.5, 0.56, 0.66) + vec3(0.8, 0.7, 0.52) * sun);
    vec3 root = sqrt(max(lit, 0.0));
    vPaint = mix(root * (1.138 - 0.138 * root), horizon, smoothstep(haze.x, haze.y, gl_Position.w));
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 vPaint;
  void main() {
    gl_FragColor = vec4(vPaint, 1.0);
  }`;

/** Low's paint for far-off toys: lit at the corners of each triangle, and with no moving parts. */
const DISTANT_MATERIAL = new ShaderMaterial({
  vertexShader,
  fragmentShader,
  uniforms: weather,
  vertexColors: true,
});

/** @param {import("../../../kit/models/toy-material.js").Materials} materials */
export const distantPaint = (materials) => (materials === TOY ? DISTANT_MATERIAL : undefined);
