import { MathUtils, Vector2, Vector3 } from "three";
import { canJoin } from "../seats.js";
import { MarkQuads, markPictures } from "./mark-quads.js";

/** @import { Battle, Moment } from "../../scene/battle.js" */
/** @import { PartySeat } from "./seat.js" */

/** A badge's radius in pixels: this share of the screen's shorter side, within limits. */
const BADGE = { share: 0.035, least: 16, most: 34 };
const PLATE = 2.1;
const GAUGE_RIM = 0.9;
const HEAD = { standing: 4.1, down: 5, hat: 1 };

const seen = new Vector3();

/**
 * Moves apart, sideways, badges that would hide each other.
 * @param {Vector2[]} spots
 * @param {number} gap
 */
export function spreadOut(spots, gap) {
  for (let pass = 0; pass < 3; pass++)
    for (let first = 0; first < spots.length; first++)
      for (let second = first + 1; second < spots.length; second++) {
        const [one, other] = [spots[first], spots[second]];
        const needed = Math.sqrt(Math.max(0, gap ** 2 - (one.y - other.y) ** 2));
        const push = (Math.max(0, needed - Math.abs(other.x - one.x)) / 2) * (other.x < one.x ? -1 : 1);
        one.x -= push;
        other.x += push;
      }
}

/** Each player's shape under their hero, and their badge and health over it, at one size however far the camera is. */
export class Marks {
  /** @type {Vector2[]} by seat, in pixels */
  #spots = [];
  #catalogue = /** @type {import("../../protocol.js").Catalogue} */ ({});
  #onMat;
  #onScreen;
  #battle;
  #seats;
  #clear;

  /**
   * @param {Battle} battle
   * @param {PartySeat[]} seats
   * @param {() => DOMRect} clear the part of the screen in which arrows point to heroes beyond it
   */
  constructor(battle, seats, clear) {
    const pictures = markPictures();
    this.#onMat = battle.refill(new MarkQuads("onMat", pictures));
    this.#onScreen = battle.refill(new MarkQuads("onScreen", pictures));
    this.#battle = battle;
    this.#seats = seats;
    this.#clear = clear;
  }

  /** @param {import("../../modes/layer.js").Run} run */
  begin({ catalogue }) {
    this.#catalogue = catalogue;
    this.#spots = this.#battle.heroes.map(() => new Vector2());
  }

  /** @param {Moment} moment */
  draw({ ending, state }) {
    if (ending) return;
    const { camera, heroes } = this.#battle;
    const { screen } = camera;
    const radius = MathUtils.clamp(BADGE.share * Math.min(screen.x, screen.y), BADGE.least, BADGE.most);
    const ways = heroes.map((_, seat) => this.#place(seat, radius));
    spreadOut(this.#spots, 1.7 * radius);
    const [width, height] = [(2 * radius) / screen.x, (2 * radius) / screen.y];
    for (const [seat, { x, z }] of heroes.entries()) {
      const { hero, energy } = this.#seats[seat].state;
      const { hp, maxHp, down } = hero;
      const across = (2 * this.#spots[seat].x) / screen.x - 1;
      const up = 1 - (2 * this.#spots[seat].y) / screen.y;
      const way = ways[seat];
      if (way !== undefined) this.#onScreen.mark("arrow", seat, across, up, 2 * width, 2 * height, 0, way);
      // Friends can see whose nova is charged, and it swells while there is one to join.
      if (!down && energy >= this.#catalogue.nova.energy) {
        const size = canJoin(state.party, seat) ? 2.3 : 1.5;
        this.#onScreen.mark("rays", seat, across, up, size * width, size * height, 0, state.survived);
      }
      this.#onScreen.mark("badge", seat, across, up, width, height);
      const reach = down ? this.#catalogue.party.helperWithin / GAUGE_RIM : PLATE * this.#seats[seat].stature;
      this.#onMat.mark(down ? "gauge" : "plate", seat, x, z, reach, reach, down?.wound);
      if (down) this.#onScreen.mark("gauge", seat, across, up, 1.5 * width, 1.5 * height, down.wound);
      else this.#onScreen.mark("bar", seat, across, up - 1.15 * height, width, 0.2 * height, hp / maxHp);
    }
  }

  /**
   * @param {number} seat
   * @param {number} radius
   * @returns {number | undefined} the way to a hero who is off the screen, clockwise from its top
   */
  #place(seat, radius) {
    const { camera } = this.#battle;
    const { hero, state, moment, stature } = this.#seats[seat];
    const head = (state.hero.down ? HEAD.down : HEAD.standing) + (moment.hat ? HEAD.hat : 0);
    seen.set(hero.x, head * stature, hero.z).project(camera);
    const spot = this.#spots[seat].set((1 + seen.x) / 2, (1 - seen.y) / 2).multiply(camera.screen);
    spot.y -= 1.2 * radius;
    if (camera.sees(hero, 0)) return undefined;
    // Beyond the camera's back, a projection is mirrored.
    if (seen.z > 1) spot.negate().add(camera.screen);
    const { left, right, top, bottom } = this.#clear();
    const way = Math.atan2(spot.x - (left + right) / 2, (top + bottom) / 2 - spot.y);
    const inset = 2 * radius;
    spot.x = MathUtils.clamp(spot.x, left + inset, right - inset);
    spot.y = MathUtils.clamp(spot.y, top + inset, bottom - inset);
    return way;
  }
}
