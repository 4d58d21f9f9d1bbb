import { REACTIONS } from "../scene/effects/reactions.js";
import { enemyLook } from "../scene/figures/enemy-looks.js";
import { Crystals } from "../scene/layers/crystals.js";
import { Ending } from "../scene/layers/ending.js";
import { followCamera } from "../scene/layers/follow-camera.js";
import { Hero } from "../scene/layers/hero.js";
import { Hits } from "../scene/layers/hits.js";
import { Horde } from "../scene/layers/horde.js";
import { reactions } from "../scene/layers/reactions.js";
import { warningCircles } from "../scene/layers/warning-circles.js";
import { Weapons } from "../scene/layers/weapons.js";
import { Banner } from "../ui/hud/banner.js";
import { experience } from "../ui/hud/experience.js";
import { health } from "../ui/hud/health.js";
import { Offer } from "../ui/hud/offer.js";
import { powers } from "../ui/hud/powers.js";
import { scoreboard } from "../ui/hud/scoreboard.js";
import { weaponSlots } from "../ui/hud/weapon-slots.js";
import { alone } from "./layer.js";

/**
 * @param {import("../../kit/models/portrait.js").Portraits} portraits
 * @param {(index: number, stamp: number) => void} onPick
 * @returns {import("./layer.js").Mode}
 */
export const classicMode = (portraits, onPick) => ({
  scene: classicScene,
  hud: [
    health(portraits),
    scoreboard(),
    experience(),
    powers(),
    weaponSlots(portraits),
    new Offer(portraits, onPick),
    new Banner(),
  ],
});

/** @type {import("./layer.js").Mode["scene"]} */
function classicScene(battle, cast = alone(battle, [new Hero(battle), followCamera(battle)])) {
  const horde = new Horde(battle, enemyLook);
  return [
    ...cast.heroes,
    ...cast.each((seat) => [new Weapons(seat), reactions(seat, REACTIONS)]),
    new Ending(battle, horde),
    horde,
    new Crystals(battle),
    warningCircles(battle),
    new Hits(battle),
  ];
}
