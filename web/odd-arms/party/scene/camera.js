import { Vector2, Vector3 } from "three";
import { BATTLE_PITCH } from "../../scene/camera.js";
import { distanceToHold, middleOf } from "./framing.js";

/** @import { Battle, Moment } from "../../scene/battle.js" */

/** The camera eases towards the first, and never allows less than the second. */
const ROOMY = { side: 4, above: 5, below: 2.2 };
const TIGHT = { side: 1.8, above: 3.6, below: 0.8 };
/** The mat must stay inside the camera's range, however little of the screen is clear. */
const FURTHEST = 360;
const WITH_A_BOSS = 1.15;
/** Heroes are tall, so their middle is beyond their feet. */
const BEYOND = 1.8;

const subject = new Vector3();
const shift = new Vector2();
const part = { width: 1, height: 1 };

/** Keeps the heroes in the part of the screen that the HUD leaves clear. */
export class PartyCamera {
  #battle;
  #roster;
  #clear;

  /**
   * @param {Battle} battle
   * @param {import("../roster.js").Roster} roster
   * @param {() => DOMRect} clear
   */
  constructor(battle, roster, clear) {
    this.#battle = battle;
    this.#roster = roster;
    this.#clear = clear;
  }

  /** @param {Moment} moment */
  draw({ state, ending, seconds }) {
    if (ending) return;
    const battle = this.#battle;
    const { camera, hero } = battle;
    const { followsLead, lead } = this.#roster;
    const heroes = followsLead ? [battle.heroes[lead]] : battle.heroes;
    middleOf(heroes, hero);
    battle.spread = Math.max(...heroes.map((each) => each.distanceTo(hero)));

    const { x, y, width, height } = this.#clear();
    const { screen } = camera;
    part.width = width / screen.y;
    part.height = height / screen.y;
    shift.set((x + width / 2) / screen.x - 0.5, (y + height / 2) / screen.y - 0.5);
    subject.copy(hero).z -= BEYOND;
    const usual = camera.battleDistance * (state.bosses.length > 0 ? WITH_A_BOSS : 1);
    const wanted = followsLead ? usual : Math.max(usual, distanceToHold(heroes, subject, part, ROOMY));
    camera.distance = Math.max(camera.distance, distanceToHold(heroes, camera.subject, part, TIGHT));
    camera.distance = Math.min(camera.distance, FURTHEST);
    camera.glide(subject, Math.min(wanted, FURTHEST), BATTLE_PITCH, shift, seconds);
  }
}
