import { DataTexture, FloatType, Matrix4, MeshDepthMaterial, RGBAFormat, Vector3 } from "three";

/** @import { Material } from "three" */
/** @import { Materials } from "../../kit/models/toy-material.js" */
/** @import { Clip, Rig } from "../figure.js" */

// A clip is its first row, its steps and its seconds. `pose` holds a copy's time and gait.
// A gait up to 1 blends idling into running, and each whole number above that plays an action.
const HEAD = /* glsl */ `
  attribute vec4 joints;
  attribute vec4 weights;
  uniform highp sampler2D palette;
  uniform vec3 clips[CLIPS];
  mat4 jointAt(float joint, float row) {
    ivec2 at = ivec2(joint * 4.0, row);
    return mat4(
      texelFetch(palette, at, 0), texelFetch(palette, at + ivec2(1, 0), 0),
      texelFetch(palette, at + ivec2(2, 0), 0), texelFetch(palette, at + ivec2(3, 0), 0));
  }
  mat4 played(vec3 clip, float time, float strength) {
    mat4 sum = mat4(0.0);
    if (strength <= 0.0) return sum;
    float row = clip.x + fract(time / clip.z) * clip.y;
    for (int i = 0; i < 4; i++) {
      if (weights[i] == 0.0) continue;
      sum += weights[i] * (1.0 - fract(row)) * jointAt(joints[i], floor(row));
      sum += weights[i] * fract(row) * jointAt(joints[i], ceil(row));
    }
    return sum * strength;
  }`;

const BLEND = /* glsl */ `
  float moving = smoothstep(0.05, 0.6, pose.y);
  vec3 clip = clips[clamp(int(pose.y), 1, CLIPS - 1)];
  mat4 skin = played(clips[0], pose.x, 1.0 - moving) + played(clip, pose.x, moving);`;

/** Plays a rig's recorded clips in the vertex shader, so that every copy keeps its own time. */
export class ClipPlayer {
  #recorded;
  #palette;
  #texture;
  #uniforms;
  /** @type {Material[]} */
  #shadows = [];

  /** @param {Rig} rig */
  constructor({ joints, palette, idle, run, actions = {} }) {
    /** The gait that plays each action. */
    this.gaits = Object.fromEntries(Object.keys(actions).map((name, index) => [name, index + 2]));
    this.#recorded = palette;
    this.#palette = palette.slice();
    const rows = palette.length / 16 / joints;
    this.#texture = new DataTexture(this.#palette, joints * 4, rows, RGBAFormat, FloatType);
    const clip = (/** @type {Clip} */ { firstRow, rows, seconds }) =>
      new Vector3(firstRow, rows - 1, seconds);
    this.#uniforms = {
      palette: { value: this.#texture },
      clips: { value: [idle, run, ...Object.values(actions)].map(clip) },
    };
  }

  /**
   * Makes materials follow the clips, and adds one that casts their shadow.
   * @param {Materials} materials
   * @returns {Materials}
   */
  drive({ high, low }) {
    const depth = new MeshDepthMaterial();
    depth.onBeforeCompile = high.onBeforeCompile;
    this.#shadows.push(depth);
    for (const material of new Set([high, low, depth])) this.bend(material);
    return { high, low, depth };
  }

  /** @param {Material} material whose vertex shader has `pose`, and three's chunks for skinning */
  bend(material) {
    const before = material.onBeforeCompile;
    const head = `#define CLIPS ${this.#uniforms.clips.value.length} ${HEAD}`;
    // three tells shaders apart by this function's text, which would be the same for every one.
    material.customProgramCacheKey = () => `${head} ${before}`;
    material.onBeforeCompile = (shader, renderer) => {
      before(shader, renderer);
      Object.assign(shader.uniforms, this.#uniforms);
      shader.vertexShader = shader.vertexShader
        .replace("#include <skinning_pars_vertex>", head)
        .replace("void main() {", `$& ${BLEND}`)
        .replace("#include <skinnormal_vertex>", "objectNormal = mat3(skin) * objectNormal;")
        .replace("#include <skinning_vertex>", "transformed = (skin * vec4(transformed, 1.0)).xyz;");
    };
  }

  /** @param {Matrix4} placing what was done to the vertices since the clips were recorded */
  follow(placing) {
    const [matrix, undo] = [new Matrix4(), placing.clone().invert()];
    for (let at = 0; at < this.#palette.length; at += 16) {
      matrix.fromArray(this.#recorded, at).multiply(undo).premultiply(placing).toArray(this.#palette, at);
    }
    this.#texture.needsUpdate = true;
  }

  dispose() {
    for (const made of [this.#texture, ...this.#shadows]) made.dispose();
  }
}
