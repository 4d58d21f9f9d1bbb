import { alone } from "../../modes/layer.js";
import { BURSTS } from "../../scene/effects/bursts.js";
import { Crystals } from "../../scene/layers/crystals.js";
import { Ending } from "../../scene/layers/ending.js";
import { Hero } from "../../scene/layers/hero.js";
import { highlight } from "../../scene/layers/highlight.js";
import { Hits } from "../../scene/layers/hits.js";
import { Horde } from "../../scene/layers/horde.js";
import { reactions } from "../../scene/layers/reactions.js";
import { Weapons } from "../../scene/layers/weapons.js";
import { Areas } from "./areas/areas.js";
import { Capsules } from "./desk/capsules.js";
import { Obstacles } from "./desk/obstacles.js";
import { PatchQuads } from "./desk/patch-quads.js";
import { Patches } from "./desk/patches.js";
import { Projectiles } from "./desk/projectiles.js";
import { WISPS } from "./effects/bursts.js";
import { NIGHT_REACTIONS } from "./effects/reactions.js";
import { Signs } from "./effects/signs.js";
import { Strikes } from "./effects/strikes.js";
import { Warnings } from "./effects/warnings.js";
import { bossCamera } from "./enemies/boss-camera.js";
import { Bosses } from "./enemies/bosses.js";
import { nightLook } from "./enemies/looks.js";
import { Poses } from "./enemies/poses.js";
import { Statuses } from "./enemies/statuses.js";
import { EVOLVED } from "./hero/evolutions.js";
import { Trinkets } from "./hero/trinkets.js";
import { Voices } from "./hero/voices.js";
import { lamplight } from "./lighting.js";

/** @import { Battle } from "../../scene/battle.js" */
/** @import { Layer } from "../../modes/layer.js" */

/**
 * A battle after dark, with bosses, warnings of every shape and a desk that joins in.
 * @param {Battle} battle
 * @param {import("./lighting.js").NightLighting} lighting
 * @param {import("../../modes/layer.js").Cast} [cast]
 * @returns {Layer[]}
 */
export function nightScene(battle, lighting, cast = loneHero(battle)) {
  const signs = battle.refill(new Signs());
  const puddles = battle.refill(new PatchQuads());
  const areas = battle.refill(new Areas());
  const poses = new Poses(battle, signs);
  const statuses = new Statuses(battle, signs, poses);
  const horde = new Horde(battle, nightLook, [lighting, poses, statuses]);
  return [
    ...cast.heroes,
    ...cast.each((seat) => [
      new Weapons(seat, EVOLVED),
      new Trinkets(seat),
      new Voices(seat),
      reactions(seat, NIGHT_REACTIONS),
    ]),
    new Ending(battle, horde),
    lamplight(battle, lighting),
    poses,
    statuses,
    horde,
    new Bosses(battle, signs, poses),
    new Crystals(battle),
    new Obstacles(battle, lighting),
    new Patches(battle, puddles),
    new Projectiles(battle, signs),
    new Capsules(battle, signs, puddles),
    new Warnings(areas, signs),
    new Strikes(battle, areas),
    new Hits(battle, 0.25),
    atmosphere(battle, signs),
    powerSounds(battle),
  ];
}

/**
 * Only a run with a power fetches them.
 * @param {Battle} battle
 * @returns {Layer}
 */
const powerSounds = ({ effects }) => ({
  begin({ setup }) {
    if ([setup, ...(setup.friends ?? [])].some(({ power }) => power)) effects.sounds.include("powers");
  },
});

/** @param {Battle} battle */
function loneHero(battle) {
  // A cast shadow would show where the highlight really draws it.
  const hero = new Hero(battle, { shadows: false, pointerSize: 0.6 });
  return alone(battle, [hero, bossCamera(battle), highlight(battle, hero)]);
}

/**
 * Dust in the lamplight, confetti after the last boss, and no signs in the close-up.
 * @param {Battle} battle
 * @param {Signs} signs
 * @returns {Layer}
 */
const atmosphere = ({ effects, hero }, signs) => ({
  draw({ fighting, ending }) {
    effects.trickle(WISPS.mote, hero, 1, 6);
    if (!fighting && !ending) effects.trickle(BURSTS.confetti, hero, 1, 2);
    signs.visible = !ending;
  },
});
