// The desk after dark: the lamp's pool follows the hero, and the moon shines in through a window.
// The pool is a few lines in the mat's shader and a tint on each toy, so it costs no light or pass.
import { Color, MathUtils, MeshLambertMaterial, ShaderMaterial, Vector3 } from "three";
import { coat } from "../../../kit/models/toy-material.js";
import { eased } from "../../scene/camera.js";
import { AS_PRINTED, MAT_SIZE, matScale } from "../../scene/desk/mat.js";

const POOL_RADIUS = 10.5;
const BOSS_POOL_RADIUS = 7;
const MOONLIGHT = new Color(0.4, 0.54, 1.1);
const LAMPLIGHT = new Color(1.14, 1.02, 0.84);
/** Tints from moonlight to lamplight, so that a frame mixes none. */
const SHADES = Array.from({ length: 33 }, (_, step) => MOONLIGHT.clone().lerp(LAMPLIGHT, step / 32));

// It works on the mat's colours as printed, so that High and Low agree.
const AFTER_DARK = /* glsl */ `
  uniform vec3 pools[2]; // x, z, radius
  uniform float matSize;
  vec3 afterDark(vec3 print, vec2 uv) {
    vec2 at = (uv - 0.5) * vec2(matSize, -matSize);
    vec2 window = vec2(at.x + 0.45 * at.y, at.y - 0.2 * at.x) * vec2(0.062, 0.048) + 0.3;
    vec2 panes = smoothstep(0.05, 0.075, abs(fract(window) - 0.5));
    vec3 moonlit = print * mix(vec3(0.42, 0.46, 0.56), vec3(0.6, 0.72, 0.88), panes.x * panes.y) + vec3(0.03, 0.035, 0.05);
    moonlit += vec3(0.0, 0.14, 0.04) * smoothstep(0.1, 0.2, print.g - max(print.r, print.b));

    float reach = distance(at, pools[0].xy) / pools[0].z;
    float lamp = (1.0 - smoothstep(0.8, 1.0, reach)) * (1.0 - 0.5 * reach * reach);
    vec3 lamplit = print * vec3(1.0, 0.8, 0.42) + vec3(0.33, 0.205, 0.075);
    vec3 spill = vec3(0.08, 0.035, 0.0) * max(1.0 - 0.6 * reach, 0.0);
    float spot = 1.0 - smoothstep(0.75, 1.0, distance(at, pools[1].xy) / pools[1].z);
    return mix(mix(moonlit + spill, print * 0.8 + vec3(0.24, 0.06, 0.25), 0.8 * spot), lamplit, lamp);
  }`;

/** Night's light, on the mat by a shader and on each toy by a tint, which costs Low nothing. */
export class NightLighting {
  matSize = { value: MAT_SIZE };
  /** Each has x, z and a radius. */
  #lamp = new Vector3(0, 0, POOL_RADIUS);
  #spot = new Vector3(0, 0, 0.01);

  /** @param {import("../../scene/desk/mat.js").Mat} mat */
  constructor(mat) {
    const uniforms = { pools: { value: [this.#lamp, this.#spot] }, matSize: this.matSize };
    const high = new MeshLambertMaterial({ map: mat.sharp, color: new Color(1.15, 1.15, 1) });
    high.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, uniforms);
      shader.fragmentShader = shader.fragmentShader.replace("void main() {", `${AFTER_DARK} \n $&`).replace(
        "#include <map_fragment>",
        /* glsl */ `vec3 print = pow(max(texture2D(map, vMapUv).rgb, 0.0), vec3(1.0 / 2.2));
         diffuseColor.rgb *= pow(max(afterDark(print, vMapUv), 0.0), vec3(2.2));`,
      );
    };
    const low = new ShaderMaterial({
      uniforms: { ...uniforms, print: { value: mat.plain } },
      vertexShader: AS_PRINTED.vertexShader,
      fragmentShader: /* glsl */ `
        ${AFTER_DARK}
        uniform sampler2D print;
        varying vec2 vUv;
        void main() {
          vec3 lit = afterDark(texture2D(print, vUv).rgb, vUv);
          // Much the contrast that High's tone mapping gives.
          gl_FragColor = vec4(lit * (0.56 + 1.4 * min(lit, 0.5)), 1.0);
        }`,
    });
    /** @type {import("../../scene/desk/diorama.js").Lighting} */
    this.desk = {
      mat: { high, low },
      tint: coat(new Color(0.06, 0.11, 0.34)),
      background: new Color("#0b1030"),
    };
  }

  /**
   * @param {{x: number, z: number}} hero
   * @param {{x: number, z: number} | undefined} boss who gets a light of its own
   * @param {number} seconds 0 goes straight there
   * @param {number} spread how far from `hero` a party reaches
   */
  follow(hero, boss, seconds, spread) {
    const ease = eased(5, seconds);
    this.#lamp.x = MathUtils.lerp(this.#lamp.x, hero.x, ease);
    this.#lamp.y = MathUtils.lerp(this.#lamp.y, hero.z, ease);
    this.#lamp.z = MathUtils.lerp(this.#lamp.z, POOL_RADIUS + spread, ease);
    if (boss) this.#spot.set(boss.x, boss.z, this.#spot.z);
    this.#spot.z = MathUtils.lerp(this.#spot.z, boss ? BOSS_POOL_RADIUS : 0.01, ease);
  }

  /** @param {{x: number, z: number}} toy */
  tintAt(toy) {
    return SHADES[Math.round(32 * Math.max(lightOn(toy, this.#lamp), 0.8 * lightOn(toy, this.#spot)))];
  }

  /** @type {import("../../scene/layers/horde.js").EnemyStyle["restyle"]} */
  restyle(stance, enemy) {
    stance.tint = this.tintAt(enemy);
  }
}

/** @type {(toy: {x: number, z: number}, pool: Vector3) => number} from 0 to 1 */
const lightOn = ({ x, z }, pool) =>
  1 - MathUtils.smoothstep(Math.sqrt((x - pool.x) ** 2 + (z - pool.y) ** 2) / pool.z, 0.7, 1.15);

/**
 * Keeps the lamp on the hero, and a light on the first boss.
 * @param {import("../../scene/battle.js").Battle} battle
 * @param {NightLighting} lighting
 * @returns {import("../../modes/layer.js").Layer}
 */
export const lamplight = (battle, lighting) => ({
  begin({ catalogue }) {
    lighting.matSize.value = MAT_SIZE * matScale(catalogue);
  },
  draw: ({ state, ending, seconds }) =>
    lighting.follow(
      battle.hero,
      ending ? undefined : battle.enemies.get(state.bosses[0]?.serial),
      seconds,
      battle.spread,
    ),
});
