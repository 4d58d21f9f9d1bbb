import { Color } from "three";
import { Batch } from "../../../kit/models/batch.js";
import { catalogue } from "../../catalogue.js";
import { popIn, posed } from "../figures/pose.js";
import { Tracks } from "../tracks.js";

const SMALL = { tint: new Color(0, 1.15, 0.95), size: 1 };
const RICH = { tint: new Color(0.12, 0.6, 2.4), size: 1.55 };

export class Crystals extends Batch {
  tracks = new Tracks();

  /** @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots */
  constructor(modelSlots) {
    super(modelSlots, "crystal", { capacity: 2 * catalogue.most.crystals, shadows: false });
  }

  /** @param {import("../battle.js").Moment} moment */
  draw({ blend, seconds, floor, inView }) {
    this.begin();
    for (const crystal of this.tracks.glide(blend, seconds)) {
      if (!inView(crystal)) continue;
      const { tint, size } = crystal.kind > 1 ? RICH : SMALL;
      const time = crystal.age + crystal.id;
      const toss = Math.max(0, crystal.age * (0.45 - crystal.age)) * 28;
      const y = 0.55 * size + 0.1 * Math.sin(time * 3) + toss;
      this.place(posed(crystal.x, y, crystal.z, { yaw: time * 2, size: size * popIn(crystal.age * 4) }), {
        tint,
      });
      floor.mark("glow", crystal, 0.7 * size, 0.16);
    }
    this.end();
  }
}
