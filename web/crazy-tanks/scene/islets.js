import bundle from "virtual:game/crazy-tanks";
import { Matrix4, Vector3 } from "three";
import { Troupe } from "../../kit/models/troupe.js";
import { DISTANT_PAINT } from "./distant-paint.js";

/** Each one's x, z, scale and turn. */
// biome-ignore format: a table
const ISLETS = [
  [-250, -190, 1.25, 0.3], [70, -275, 1.5, 2], [290, -130, 0.95, 4], [345, -175, 0.5, 1], [310, 170, 1.2, 5],
  [-60, 290, 0.9, 3], [-330, 110, 1.05, 1.4], [-170, -620, 2.6, 2.5], [720, -380, 3, 0.8], [-800, -90, 2.8, 4.4],
];

/**
 * The small islands of the background, with their shallows charted.
 * @param {import("../../kit/models/wardrobe.js").Wardrobe} wardrobe
 * @param {import("./sea.js").Sea} sea
 */
export function islets(wardrobe, sea) {
  const troupe = new Troupe(wardrobe, "islet", {
    capacity: ISLETS.length,
    detail: "tiered",
    shadows: false,
    lowPaint: DISTANT_PAINT,
  });
  for (const [x, z, scale, turn] of ISLETS) {
    troupe.place(
      new Matrix4()
        .makeRotationY(turn)
        .scale(new Vector3().setScalar(scale))
        .setPosition(x, -0.6 * scale, z),
    );
    sea.shoal({ x, z }, bundle.models.slots.islet.size * scale * 0.46);
  }
  troupe.end();
  return troupe;
}
