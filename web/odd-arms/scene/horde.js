import { Group } from "three";
import { Troupe } from "../../kit/models/troupe.js";
import { mayFlash } from "../../kit/settings.js";
import { catalogue } from "../catalogue.js";
import { popIn, posed } from "./pose.js";
import { Tracks } from "./tracks.js";

/** @type {Record<string, {steps: number, hop: number, waddle: number, squash: number, shadow: number}>} steps a second */
const GAITS = {
  "red-chomper": { steps: 5, hop: 0.14, waddle: 0.16, squash: 0.06, shadow: 1.15 },
  "spring-rabbit": { steps: 2.4, hop: 0.95, waddle: 0.05, squash: 0.2, shadow: 0.9 },
  "crown-bear": { steps: 2.2, hop: 0.16, waddle: 0.13, squash: 0.05, shadow: 1.8 },
};
const FLINCH_SECONDS = 0.22;
/** Enemies at which a wave counts as dense, and at which it no longer does. */
const DENSE = { from: 110, until: 70 };

/** The wind-up monsters: one draw call for each breed. */
export class Horde extends Group {
  tracks = new Tracks();
  dense = false;
  #breeds;
  #troupes;

  /** @param {import("../../kit/models/wardrobe.js").Wardrobe} wardrobe */
  constructor(wardrobe) {
    super();
    this.#breeds = catalogue.enemies.map((name) => ({
      gait: GAITS[name],
      troupe: new Troupe(wardrobe, `enemy:${name}`, { capacity: catalogue.most.enemies, detail: "crowd" }),
      closeUp: new Troupe(wardrobe, `enemy:${name}`, { capacity: catalogue.most.enemies }),
    }));
    this.#troupes = this.#breeds.flatMap(({ troupe, closeUp }) => [troupe, closeUp]);
    this.add(...this.#troupes);
  }

  /** @param {number} id */
  flinch(id) {
    const enemy = this.tracks.get(id);
    if (enemy) enemy.hitAt = enemy.age;
  }

  /**
   * @param {import("./battle.js").Moment} moment
   * @param {{x: number, z: number}} hero
   * @param {number} finelyWithin those this near the hero are drawn in full detail
   */
  draw({ blend, seconds, floor, inView }, hero, finelyWithin) {
    this.dense = this.tracks.size > DENSE[this.dense ? "until" : "from"];
    const brightest = mayFlash() ? 0.75 : 0;
    for (const troupe of this.#troupes) troupe.begin();
    for (const enemy of this.tracks.glide(blend, seconds)) {
      if (!inView(enemy)) continue;
      const { gait, troupe, closeUp } = this.#breeds[enemy.kind];
      const time = enemy.age + enemy.id * 0.37;
      const stride = Math.sin(time * gait.steps * Math.PI);
      const lift = Math.abs(stride);
      const flinch = Math.max(0, 1 - (enemy.age - enemy.hitAt) / FLINCH_SECONDS);
      const size = popIn(enemy.age * 3.5);
      const matrix = posed(enemy.x, lift * gait.hop, enemy.z, {
        yaw: Math.atan2(hero.x - enemy.x, hero.z - enemy.z),
        lean: -0.12 - 0.5 * flinch,
        roll: stride * gait.waddle,
        stretch: 1 + gait.squash * (2 * lift - 1) - 0.38 * flinch * Math.cos(6 * (1 - flinch)),
        size,
      });
      const near = Math.hypot(enemy.x - hero.x, enemy.z - hero.z) < finelyWithin;
      (near ? closeUp : troupe).place(matrix, { time, gait: 1, flash: brightest * flinch ** 3 });
      // A dense wave hides most of its own shadows.
      if (!this.dense) floor.mark("shadow", enemy, gait.shadow * size, 0.62);
    }
    for (const troupe of this.#troupes) troupe.end();
  }
}
