// One material draws every painted toy, whatever its finishes, and plays its moving parts.
import { Color, Matrix3, MeshBasicMaterial, MeshMatcapMaterial, MeshStandardMaterial } from "three";
import { SAFE_MATH } from "../stage/glsl.js";

/** @import { Material, WebGLProgramParametersWithUniforms as Shader } from "three" */

/** @typedef {{high: Material, low: Material, depth?: Material}} Materials `depth` casts the shadow */

export const MOTION_KINDS = ["still", "spin", "swing", "bounce"];
/** In place of a metalness, this marks paint that shines by itself. */
export const GLOWING = -1;

/**
 * A tint that paints a toy over in one colour, such as gold, and keeps only its light and dark.
 * @param {Color} colour
 */
export const coat = (colour) => colour.clone().multiplyScalar(-1);

/** Low's whole studio: a warm key and a cool fill, fixed to the camera. */
export const CHEAP_LIGHT = /* glsl */ `
  vec3 lightOn(vec3 normal) {
    float key = dot(normal, vec3(-0.42, 0.68, 0.6));
    return vec3(0.26, 0.28, 0.36) + vec3(1.0, 0.88, 0.72) * max(key * 0.8 + 0.2, 0.0);
  }`;

/** A negative tint is a coat. */
export const TINTED = /* glsl */ `
  vec3 tinted(vec3 paint, vec3 tint) {
    return tint * (tint.r < 0.0 ? vec3(-0.1 - sqrt(max(dot(paint, vec3(0.3)), 0.0))) : paint);
  }`;

// Paint that shines by itself takes no tint.
const TINT = /* glsl */ `
  #ifdef USE_INSTANCING_COLOR
    vColor = abs(vColor);
    #ifdef TOY
      vColor.rgb = finish.y < -0.5 ? color.rgb : tinted(color.rgb, instanceColor);
    #endif
  #endif`;

// `pose` is per copy: its own time, how hard it is walking, and how white a hit has made it.
export const MOVING_MAIN = /* glsl */ `
  ${TINTED}
  attribute vec3 pose;
  varying float vFlash;
  #ifdef TOY
    attribute vec2 finish;
    attribute vec4 pivot; // w: the kind of motion
    attribute vec4 axis; // w: its amount
    attribute vec3 beat; // rate, phase, whether it follows the gait
    varying vec2 vFinish;
    vec3 turned(vec3 v, vec2 turn) {
      return mix(axis.xyz * dot(axis.xyz, v), v, turn.x) + cross(axis.xyz, v) * turn.y;
    }
  #endif
  void main() {
    vFlash = pose.z;
    vec3 movedPosition = position;
    vec3 movedNormal = normal;
    #ifdef TOY
      vFinish = finish;
      if (pivot.w > 0.5) {
        float cycle = 6.2832 * fract(pose.x * beat.x + beat.y);
        float sway = sin(cycle) * axis.w * mix(1.0, pose.y, beat.z);
        if (pivot.w > 2.5) movedPosition += axis.xyz * sway;
        else {
          float angle = pivot.w > 1.5 ? sway : cycle;
          vec2 turn = vec2(cos(angle), sin(angle));
          movedPosition = pivot.xyz + turned(position - pivot.xyz, turn);
          movedNormal = turned(normal, turn);
        }
      }
    #endif`;

const FRAGMENT_HEAD = /* glsl */ `
  ${SAFE_MATH}
  ${CHEAP_LIGHT}
  #if defined(STANDARD) && !defined(USE_ENVMAP)
    #define CUT_OUT
  #endif
  varying float vFlash;
  #ifdef TOY
    varying vec2 vFinish;
  #elif defined(GLOSSY)
    const vec2 vFinish = vec2(0.3, 0.0);
  #else
    const vec2 vFinish = vec2(0.6, 0.0);
  #endif
  void main() {`;

const LIT_CHEAPLY = /* glsl */ `
  float glint = smoothstep(0.955, 0.99, dot(normal, vec3(-0.24, 0.38, 0.893))) * (1.0 - vFinish.x);
  vec3 outgoingLight = diffuseColor.rgb * lightOn(normal) + glint * mix(vec3(0.7), diffuseColor.rgb * 3.0, vFinish.y);`;

// High's materials are drawn with no room round them only for a cut-out's picture, since a weak device would take
// seconds to bake one. This stands in for it: pale walls, and a bright ceiling.
const PLAIN_ROOM = /* glsl */ `
  #ifdef CUT_OUT
    irradiance += vec3(0.7 + 0.3 * normal.y);
    radiance += vec3(0.16 + 0.8 * smoothstep(0.3, 0.9, reflect(-geometryViewDir, normal).y));
  #endif`;

const CHEAP_GLOW = /* glsl */ `
  vec3 totalEmissiveRadiance = emissive;
  #include <emissivemap_fragment>
  outgoingLight += totalEmissiveRadiance;`;

// Glass shows at its rim and in its highlights. So does a player's black toy, which a dark floor would hide.
const LAST_TOUCHES = /* glsl */ `
  #ifdef GLASS
    float rim = 1.0 - abs(dot(normal, unit(vViewPosition)));
    rim *= rim * rim;
    diffuseColor.a = min(1.0, diffuseColor.a * 0.3 + rim * 0.7 + smoothstep(1.5, 4.0, outgoingLight.g));
  #endif
  #ifdef GLOSSY
    float darkness = max(1.0 - 6.0 * max(diffuseColor.r, max(diffuseColor.g, diffuseColor.b)), 0.0);
    float edge = 1.0 - abs(normal.z);
    outgoingLight += vec3(0.5, 0.58, 0.8) * darkness * edge * sqrt(max(edge, 0.0));
  #endif
  if (vFinish.y < -0.5) outgoingLight = diffuseColor.rgb * 1.5;
  outgoingLight = mix(outgoingLight, vec3(1.6), vFlash);
  #include <opaque_fragment>
  #ifdef CUT_OUT
    if (vFinish.y < -0.5) gl_FragColor.a *= 0.5;
  #endif`;

/** @param {Shader} shader */
function animate(shader) {
  shader.vertexShader = shader.vertexShader
    .replace("void main() {", MOVING_MAIN)
    .replace("#include <beginnormal_vertex>", "$& \n objectNormal = movedNormal;")
    .replace("#include <color_vertex>", `$& \n ${TINT}`)
    .replace("#include <begin_vertex>", "$& \n transformed = movedPosition;");
  shader.fragmentShader = shader.fragmentShader
    .replace("void main() {", FRAGMENT_HEAD)
    .replace(
      "#include <metalnessmap_fragment>",
      "$& \n #ifdef TOY \n roughnessFactor = vFinish.x; metalnessFactor = vFinish.y; \n #endif",
    )
    .replace("vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;", LIT_CHEAPLY)
    .replace("#include <lights_fragment_maps>", `$& \n ${PLAIN_ROOM}`)
    .replace("#include <opaque_fragment>", LAST_TOUCHES);
}

/**
 * A matcap has no glow, but three feeds one to any material whose shader has the uniforms.
 * @param {Shader} shader
 */
function animateAndGlow(shader) {
  Object.assign(shader.uniforms, {
    emissive: { value: new Color() },
    emissiveMap: { value: null },
    emissiveMapTransform: { value: new Matrix3() },
  });
  shader.fragmentShader = shader.fragmentShader
    .replace(
      "#include <map_pars_fragment>",
      "$& \n uniform vec3 emissive; \n #include <emissivemap_pars_fragment>",
    )
    .replace("#include <opaque_fragment>", `${CHEAP_GLOW} \n $&`);
  animate(shader);
}

/** @param {MeshStandardMaterial} high */
function cheapTwin(high) {
  const { color, map, vertexColors, transparent, opacity, alphaTest, side, depthWrite, flatShading } = high;
  const shared = { color, map, vertexColors, transparent, opacity, alphaTest, side, depthWrite, flatShading };
  const low = new MeshMatcapMaterial(shared);
  const { emissive, emissiveMap, emissiveIntensity } = high;
  if (emissive.getHex() === 0) return Object.assign(low, { onBeforeCompile: animate });
  return Object.assign(low, { emissive, emissiveMap, emissiveIntensity, onBeforeCompile: animateAndGlow });
}

/**
 * Readies a material for a batch, and gives it a cheap twin for Low. An unlit one is its own twin.
 * @param {MeshStandardMaterial | MeshBasicMaterial} high
 * @param {Record<string, string>} [defines]
 * @returns {Materials}
 */
export function forBatch(high, defines = {}) {
  high.onBeforeCompile = animate;
  const low = high instanceof MeshBasicMaterial ? high : cheapTwin(high);
  for (const material of [high, low]) {
    material.defines = { ...material.defines, ...defines };
    material.forceSinglePass = true;
  }
  return { high, low };
}

export const TOY = forBatch(new MeshStandardMaterial({ vertexColors: true }), { TOY: "" });

export const GLASS = forBatch(
  new MeshStandardMaterial({ vertexColors: true, transparent: true, depthWrite: false, opacity: 0.16 }),
  { TOY: "", GLASS: "" },
);
