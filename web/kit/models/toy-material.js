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

// Paint that shines by itself takes no tint.
const TINT = /* glsl */ `
  #ifdef USE_INSTANCING_COLOR
    vColor = abs(vColor);
    #ifdef TOY
      if (finish.y < -0.5) vColor.rgb = color.rgb;
      else if (instanceColor.r < 0.0) vColor.rgb = -instanceColor * (0.1 + sqrt(max(dot(color.rgb, vec3(0.3)), 0.0)));
    #endif
  #endif`;

// `pose` is per copy: its own time, how hard it is walking, and how white a hit has made it.
const VERTEX_HEAD = /* glsl */ `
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
  varying float vFlash;
  #ifdef TOY
    varying vec2 vFinish;
  #elif defined(GLOSSY)
    const vec2 vFinish = vec2(0.3, 0.0);
  #else
    const vec2 vFinish = vec2(0.6, 0.0);
  #endif
  void main() {`;

// Low quality's whole studio: a warm key, a cool fill and a highlight, all fixed to the camera.
const CHEAP_LIGHT = /* glsl */ `
  float key = dot(normal, vec3(-0.42, 0.68, 0.6));
  float glint = smoothstep(0.955, 0.99, dot(normal, vec3(-0.24, 0.38, 0.893))) * (1.0 - vFinish.x);
  vec3 light = vec3(0.26, 0.28, 0.36) + vec3(1.0, 0.88, 0.72) * max(key * 0.8 + 0.2, 0.0);
  vec3 outgoingLight = diffuseColor.rgb * light + glint * mix(vec3(0.7), diffuseColor.rgb * 3.0, vFinish.y);`;

// Within a shade of sRGB, whose power is among the dearest steps for a software renderer.
const CHEAP_GAMMA = /* glsl */ `
  #ifdef MATCAP
    vec3 root2 = sqrt(max(gl_FragColor.rgb, 0.0));
    vec3 root4 = sqrt(root2);
    gl_FragColor.rgb = 0.662 * root2 + 0.684 * root4 - 0.3236 * sqrt(root4) - 0.0224 * gl_FragColor.rgb;
  #else
    #include <colorspace_fragment>
  #endif`;

const CHEAP_GLOW = /* glsl */ `
  vec3 totalEmissiveRadiance = emissive;
  #include <emissivemap_fragment>
  outgoingLight += totalEmissiveRadiance;`;

// Glass shows at its rim and in its highlights. So does a player's black toy, which a dark floor would hide.
const LAST_TOUCHES = /* glsl */ `
  #ifdef GLASS
    float rim = pow(max(1.0 - abs(dot(normal, unit(vViewPosition))), 0.0), 3.0);
    diffuseColor.a = min(1.0, diffuseColor.a * 0.3 + rim * 0.7 + smoothstep(1.5, 4.0, outgoingLight.g));
  #endif
  #ifdef GLOSSY
    float darkness = max(1.0 - 6.0 * max(diffuseColor.r, max(diffuseColor.g, diffuseColor.b)), 0.0);
    outgoingLight += vec3(0.5, 0.58, 0.8) * darkness * pow(max(1.0 - abs(normal.z), 0.0), 1.5);
  #endif
  if (vFinish.y < -0.5) outgoingLight = diffuseColor.rgb * 1.5;
  outgoingLight = mix(outgoingLight, vec3(1.6), vFlash);
  #include <opaque_fragment>`;

/** @param {Shader} shader */
function animate(shader) {
  shader.vertexShader = shader.vertexShader
    .replace("void main() {", VERTEX_HEAD)
    .replace("#include <beginnormal_vertex>", "$& \n objectNormal = movedNormal;")
    .replace("#include <color_vertex>", `$& \n ${TINT}`)
    .replace("#include <begin_vertex>", "$& \n transformed = movedPosition;");
  shader.fragmentShader = shader.fragmentShader
    .replace("void main() {", FRAGMENT_HEAD)
    .replace(
      "#include <metalnessmap_fragment>",
      "$& \n #ifdef TOY \n roughnessFactor = vFinish.x; metalnessFactor = vFinish.y; \n #endif",
    )
    .replace("vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;", CHEAP_LIGHT)
    .replace("#include <opaque_fragment>", LAST_TOUCHES)
    .replace("#include <colorspace_fragment>", CHEAP_GAMMA);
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
