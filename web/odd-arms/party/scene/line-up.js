import { Vector3 } from "three";
import { eased } from "../../scene/camera.js";

const SPACING = 3.1;
const place = new Vector3();

/**
 * Tells the battle who is in it, and at the end gathers them in a row for the close-up.
 * @param {import("../../scene/battle.js").Battle} battle
 * @param {import("./seat.js").PartySeat[]} seats
 * @returns {import("../../modes/layer.js").Layer}
 */
export const lineUp = (battle, seats) => ({
  begin() {
    battle.heroes = seats.filter(({ visible }) => visible).map(({ hero }) => hero);
  },
  take() {
    battle.standing = battle.heroes.filter((_, seat) => !seats[seat].state.hero.down);
  },
  draw({ ending, seconds }) {
    if (!ending) return;
    battle.spread = (SPACING * (battle.heroes.length - 1)) / 2;
    for (const [seat, hero] of battle.heroes.entries()) {
      place.copy(battle.hero).x += SPACING * seat - battle.spread;
      hero.lerp(place, eased(5, seconds));
    }
  },
});
