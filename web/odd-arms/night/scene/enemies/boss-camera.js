import { Vector3 } from "three";

/** In Classic's views: without a boss, and with one. */
const ZOOM_OUT = { plain: 1.02, boss: 1.15 };
/** The camera leans this share of the way to a boss, and no further than this. */
const LEAN = { share: 0.35, most: 4 };

const subject = new Vector3();

/**
 * Follows the hero, and makes room for a boss.
 * @param {import("../../../scene/battle.js").Battle} battle
 * @returns {import("../../../modes/layer.js").Layer}
 */
export const bossCamera = ({ camera, enemies, hero }) => ({
  draw({ state, ending, seconds }) {
    if (ending) return;
    const boss = enemies.get(state.bosses[0]?.serial);
    subject.setScalar(0);
    // A boss is tall, so its middle appears beyond its feet.
    if (boss) subject.set(boss.x - hero.x, 0, boss.z - hero.z - 2).multiplyScalar(LEAN.share);
    subject.clampLength(0, LEAN.most);
    // The bosses' bars are at the top, so the hero must not be pushed far that way.
    subject.z = Math.min(subject.z, LEAN.most / 2);
    camera.follow(subject.add(hero), seconds, boss ? ZOOM_OUT.boss : ZOOM_OUT.plain);
  },
});
