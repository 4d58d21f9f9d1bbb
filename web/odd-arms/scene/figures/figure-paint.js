import { ShaderMaterial } from "three";
import { CHEAP_LIGHT, GLOWING, MOVING_MAIN, TOY } from "../../../kit/models/toy-material.js";
import { withToOutput } from "../../../kit/stage/gamma.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";

const VARYINGS = /* glsl */ `
  varying vec3 vPaint;
  varying vec3 vFacing;
  flat varying float vGloss;`;

const vertexShader = /* glsl */ `
  #define TOY
  ${VARYINGS}
  ${SAFE_MATH}
  ${CHEAP_LIGHT}
  ${MOVING_MAIN}
    gl_Position = projectionMatrix * (modelViewMatrix * (instanceMatrix * vec4(movedPosition, 1.0)));
    vFacing = unit(normalMatrix * (mat3(instanceMatrix) * movedNormal));
    bool glowing = finish.y == ${GLOWING}.0;
    vec3 paint = glowing ? color.rgb * 1.5 : tinted(color.rgb, instanceColor) * lightOn(vFacing);
    vPaint = toOutput(mix(paint, vec3(1.6), pose.z));
    vGloss = glowing ? 0.0 : 0.75 * (1.0 - finish.x);
  }`;

const fragmentShader = /* glsl */ `
  ${VARYINGS}
  ${SAFE_MATH}
  void main() {
    float glint = clamp(28.0 * (dot(unit(vFacing), vec3(-0.24, 0.38, 0.893)) - 0.955), 0.0, 1.0);
    gl_FragColor = vec4(mix(vPaint, vec3(0.96), glint * vGloss), 1.0);
  }`;

const PAINT = Object.assign(new ShaderMaterial({ vertexShader, fragmentShader, vertexColors: true }), {
  onBeforeCompile: withToOutput,
});

/**
 * Low's paint for the figures that stay models. They are lit at their corners, and only the glint is worked out for each pixel.
 * @param {import("../../../kit/models/toy-material.js").Materials} materials
 */
export const figurePaint = (materials) => (materials === TOY ? PAINT : undefined);
