import { NoToneMapping, ShaderChunk, SRGBColorSpace } from "three";

// It is within a shade of sRGB's power, which is among the dearest steps for a software renderer.
const BY_ROOTS = /* glsl */ `
  vec4 sRGBTransferOETF(in vec4 value) {
    vec3 root2 = sqrt(max(value.rgb, 0.0031));
    vec3 root4 = sqrt(root2);
    vec3 curve = 0.662 * root2 + 0.684 * root4 - 0.3236 * sqrt(root4) - 0.0224 * value.rgb;
    return vec4(min(curve, 12.92 * value.rgb), value.a);
  }`;

/** Makes every shader's last step cheaper. */
export function cheapenGamma() {
  const chunk = ShaderChunk.colorspace_pars_fragment;
  ShaderChunk.colorspace_pars_fragment = chunk.replace(/vec4 sRGBTransferOETF[^}]*}/, BY_ROOTS);
}

/**
 * Gives a vertex shader `toOutput`, which takes a colour through the last steps that three would take for each pixel.
 * @param {import("three").WebGLProgramParametersWithUniforms} shader
 */
export function withToOutput(shader) {
  const mapped = shader.toneMapping === NoToneMapping ? "colour" : "ACESFilmicToneMapping(colour)";
  const encoded =
    shader.outputColorSpace === SRGBColorSpace ? `sRGBTransferOETF(vec4(${mapped}, 1.0)).rgb` : mapped;
  shader.vertexShader = /* glsl */ `
    #include <tonemapping_pars_fragment>
    #include <colorspace_pars_fragment>
    vec3 toOutput(vec3 colour) { return ${encoded}; }
    ${shader.vertexShader}`;
}
