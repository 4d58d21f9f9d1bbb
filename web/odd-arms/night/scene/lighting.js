// The desk after dark: the lamp's pool follows the hero, and the moon shines in through a window.
// The pool is a few lines in the mat's shader and a tint on each toy, so it costs no light or pass.
import { Color, MathUtils, MeshLambertMaterial, Vector3 } from "three";
import { coat } from "../../../kit/models/toy-material.js";
import { eased } from "../../scene/camera.js";
import { COOL, lowMaterial, MAT_SIZE, matScale } from "../../scene/desk/mat.js";
import { paint } from "../../scene/pen.js";

const POOL_RADIUS = 10.5;
const BOSS_POOL_RADIUS = 7;
const MOONLIGHT = new Color(0.4, 0.54, 1.1);
const LAMPLIGHT = new Color(1.14, 1.02, 0.84);
/** Tints from moonlight to lamplight, so that a frame mixes none. */
const SHADES = Array.from({ length: 33 }, (_, step) => MOONLIGHT.clone().lerp(LAMPLIGHT, step / 32));

// Where a place lies in each pool, in radii.
const IN_POOLS = /* glsl */ `
  uniform vec3 pools[2]; // x, z, radius
  uniform float matSize;
  vec4 measure(vec2 uv) {
    vec2 at = (uv - 0.5) * vec2(matSize, -matSize);
    return vec4((at - pools[0].xy) / pools[0].z, (at - pools[1].xy) / pools[1].z);
  }`;

// It works on the mat's colours as printed, so that High and Low agree.
const AFTER_DARK = /* glsl */ `
  vec3 lit(vec3 print, vec4 inPools) {
    float lamp = 1.0 - dot(inPools.xy, inPools.xy);
    lamp = clamp(4.0 * lamp, 0.0, 1.0) * (0.62 + 0.38 * lamp);
    float spot = clamp(2.5 - 2.5 * dot(inPools.zw, inPools.zw), 0.0, 1.0) * (1.0 - lamp);
    return print + lamp * (print * vec3(1.7, 1.3, 0.3) + vec3(0.08, 0.14, 0.19)) + spot * vec3(0.16, 0.03, 0.2);
  }`;

/**
 * The dark, and the bars of the window that the moon shines through.
 * @param {import("../../scene/pen.js").Pen} pen
 */
function moonlight(pen) {
  paint(pen, "#070d34", 0.4, () => pen.rect(-25, -25, 50, 50));
  pen.transform(0.92, 0.18, -0.41, 0.92, 3.2, 4.2);
  // A few times over, for a soft edge.
  for (const half of [0.7, 0.8, 0.9, 1, 1.1, 1.2])
    paint(pen, "#03061a", 0.07, () => {
      for (let bar = -3; bar <= 3; bar++) {
        pen.rect(16 * bar - half, -60, 2 * half, 120);
        pen.rect(-60, 21 * bar - half, 120, 2 * half);
      }
    });
}

/** Night's light, on the mat by a shader and on each toy by a tint, which costs Low nothing. */
export class NightLighting {
  matSize = { value: MAT_SIZE };
  /** Each has x, z and a radius. */
  #lamp = new Vector3(0, 0, POOL_RADIUS);
  #spot = new Vector3(0, 0, 0.01);

  /** @param {import("../../scene/desk/mat.js").Mat} mat */
  constructor(mat) {
    const uniforms = { pools: { value: [this.#lamp, this.#spot] }, matSize: this.matSize };
    const high = new MeshLambertMaterial({ map: mat.sharp, color: COOL });
    high.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, uniforms);
      shader.fragmentShader = shader.fragmentShader
        .replace("void main() {", `${IN_POOLS} ${AFTER_DARK} \n $&`)
        .replace(
          "#include <map_fragment>",
          /* glsl */ `vec3 print = pow(max(texture2D(map, vMapUv).rgb, 0.0), vec3(1.0 / 2.2));
         diffuseColor.rgb *= pow(max(lit(print, measure(vMapUv)), 0.0), vec3(2.2));`,
        );
    };
    /** @type {import("../../scene/desk/diorama.js").Lighting} */
    this.desk = {
      mat: {
        high,
        low: lowMaterial(mat, { vertex: IN_POOLS, fragment: AFTER_DARK, uniforms }),
        paint: moonlight,
      },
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
