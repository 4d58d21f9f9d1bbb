import { ShaderMaterial } from "three";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { SUN, weather } from "../sky/daylight.js";

const vertexShader = /* glsl */ `
  ${SAFE_MATH}
  uniform vec2 haze;
  uniform vec3 horizon;
  varying vec3 vPaint;
  void main() {
    gl_Position = projectionMatrix * (viewMatrix * (instanceMatrix * vec4(position, 1.0)));
    float sun = max(dot(unit(mat3(instanceMatrix) * normal), vec3(${SUN.toArray()})) * 0.7 + 0.3, 0.0);
    // A negative tint is a coat.
    vec3 paint = instanceColor * (instanceColor.r < 0.0 ? vec3(-0.1 - sqrt(max(dot(color.rgb, vec3(0.3)), 0.0))) : color.rgb);
    vec3 lit = paint * (vec3(0.5, 0.56, 0.66) + vec3(0.8, 0.7, 0.52) * sun);
    vPaint = mix(pow(max(lit, 0.0), vec3(0.4545)), horizon, smoothstep(haze.x, haze.y, gl_Position.w));
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 vPaint;
  void main() {
    gl_FragColor = vec4(vPaint, 1.0);
  }`;

/** Low's paint for far-off toys: lit at the corners of each triangle, and with no moving parts. */
export const DISTANT_MATERIAL = new ShaderMaterial({
  vertexShader,
  fragmentShader,
  uniforms: weather,
  vertexColors: true,
});
