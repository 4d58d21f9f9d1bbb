import { Color } from "three";
import { CRYSTAL_ROW } from "../../layouts.js";
import { BURSTS } from "../effects/bursts.js";
import { popIn, Stance } from "../figures/stance.js";

const SMALL = { tint: new Color(0, 1.15, 0.95), size: 1 };
const RICH = { tint: new Color(0.12, 0.6, 2.4), size: 1.55 };

const stance = new Stance();

export class Crystals {
  /** Those picked up in quick succession ring higher and higher. */
  #chime = 0;
  #battle;
  #tracks;
  #batch;

  /** @param {import("../battle.js").Battle} battle */
  constructor(battle) {
    this.#battle = battle;
    this.#tracks = battle.track("crystals", CRYSTAL_ROW);
    this.#batch = battle.figures({ capacity: 256, shadows: false, cutOut: true }).of("crystal");
  }

  /** @param {import("../../protocol.js").Event} event */
  onEvent(event) {
    if (event.kind !== "pickup") return;
    const { effects, heroes } = this.#battle;
    this.#chime = Math.min(this.#chime + 0.04, 0.6);
    effects.sounds.play("pickup", { pitch: 1 + this.#chime });
    effects.emit(BURSTS.pickup, heroes[event.seat ?? 0]);
  }

  /** @param {import("../battle.js").Moment} moment */
  draw({ seconds }) {
    const { camera, floor } = this.#battle;
    this.#chime *= Math.exp(-1.2 * seconds);
    for (const crystal of this.#tracks.all) {
      if (!camera.sees(crystal)) continue;
      const { tint, size } = crystal.read(CRYSTAL_ROW.xp) > 1 ? RICH : SMALL;
      const time = crystal.age + crystal.serial;
      const toss = Math.max(0, crystal.age * (0.45 - crystal.age)) * 28;
      stance
        .on(crystal, 0.55 * size + 0.1 * Math.sin(time * 3) + toss)
        .turned(time * 2)
        .sized(size * popIn(crystal.age * 4))
        .tinted(tint)
        .placeIn(this.#batch);
      floor.mark("glow", crystal, 0.7 * size, 0.16);
    }
  }
}
