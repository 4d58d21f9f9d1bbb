import { Color, DoubleSide, Mesh, PlaneGeometry, ShaderMaterial } from "three";
import { mayFlash } from "../../../../kit/settings/settings.js";
import { SAFE_MATH } from "../../../../kit/stage/glsl.js";
import { SEATS } from "../../seats.js";
import { firework, fountain, streamers } from "./bursts.js";

const SECONDS = 1.25;
const FIREWORKS_A_HERO = 4;

const vertexShader = /* glsl */ `
  varying vec2 vAt;
  void main() {
    vAt = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// A pinwheel in the players' colours opens behind a scalloped front, and empties from the middle.
const fragmentShader = /* glsl */ `
  ${SAFE_MATH}
  uniform vec3 colours[${SEATS.length}];
  uniform float heroes, progress, liveliness;
  varying vec2 vAt;
  float below(float from, float to, float at) { return 1.0 - smoothstep(from, to, at); }
  void main() {
    float reach = length(vAt), left = 1.0 - progress;
    float blades = heroes * floor(16.0 / heroes);
    float blade = fract(angleOf(vAt.y, vAt.x) / 6.2832 + 0.22 * reach - 0.3 * progress * liveliness) * blades;
    float across = abs(fract(blade) - 0.5) * 2.0;
    float front = (1.0 - left * left * left * left) * (1.0 - 0.07 * across * across), behind = front - reach;
    if (behind < 0.0) discard;
    float rim = below(0.015, 0.035, behind) + 0.7 * below(0.004, 0.012, abs(behind - 0.09));
    float rays = below(0.75, 0.9, across) * smoothstep(progress * 1.3 - 0.35, progress * 1.3 - 0.1, reach);
    float core = liveliness * below(0.0, 0.45 * left + 0.01, reach) * left * left * left;
    vec3 colour = mix(1.25 * colours[int(mod(blade, heroes))], vec3(1.7, 1.6, 1.4), min(1.0, rim + 1.5 * core));
    float cover = max(max(rim, core), rays * (0.3 + 0.45 * liveliness));
    gl_FragColor = vec4(colour, min(cover, 1.0) * smoothstep(0.0, 0.35, left));
    #include <colorspace_fragment>
  }`;

/** Novas that join: a pinwheel over the whole mat, a fountain from each hero, fireworks and streamers. */
export class JoinedNova {
  #uniforms = {
    colours: { value: SEATS.map(() => new Color()) },
    heroes: { value: 2 },
    progress: { value: 1 },
    liveliness: { value: 1 },
  };
  #wheel = new Mesh(
    new PlaneGeometry(2, 2).rotateX(-Math.PI / 2),
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: this.#uniforms,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    }),
  );
  #battle;

  /** @param {import("../../../scene/battle.js").Battle} battle */
  constructor(battle) {
    this.#battle = battle;
    // Under the warnings, which it must not hide.
    this.#wheel.renderOrder = -2;
    battle.add(this.#wheel);
  }

  begin() {
    this.#uniforms.progress.value = 1;
    // Until the first picture, so that its shader is compiled before the fight.
    this.#wheel.visible = true;
  }

  /** @param {import("../../../protocol.js").Event} event */
  onEvent(event) {
    if (event.kind !== "joined-nova") return;
    const { x, z, radius, seats } = event;
    const { effects, heroes } = this.#battle;
    const colours = seats.map((seat) => SEATS[seat].colour);
    const uniforms = this.#uniforms;
    for (const [place, seat] of seats.entries()) {
      uniforms.colours.value[place].set(colours[place]);
      effects.emit(fountain(colours[place]), heroes[seat]);
    }
    uniforms.heroes.value = seats.length;
    uniforms.progress.value = 0;
    uniforms.liveliness.value = Number(mayFlash());
    this.#wheel.position.set(x, 0.08, z);
    this.#wheel.scale.setScalar(radius);

    const count = FIREWORKS_A_HERO * seats.length;
    for (let index = 0; index < count; index++) {
      const [angle, out] = [2.4 * index, Math.min(radius, 18) * (0.35 + (0.55 * index) / count)];
      const at = { x: x + out * Math.sin(angle), z: z + out * Math.cos(angle) };
      effects.emit(firework([colours[index % seats.length]], 0.1 + (0.7 * index) / count), at, 5);
    }
    effects.play({ layers: streamers(colours), shake: 1 }, event);
    effects.sounds.play("joined-nova", { pitch: 2 ** ((seats.length - 2) / 6) });
  }

  /** @param {import("../../../scene/battle.js").Moment} moment */
  draw({ seconds }) {
    const { progress } = this.#uniforms;
    progress.value = Math.min(1, progress.value + seconds / SECONDS);
    this.#wheel.visible = progress.value < 1;
  }
}
