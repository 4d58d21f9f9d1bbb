import { Color, Vector3 } from "three";
import { Cameo } from "../../../night/scene/effects/cameo.js";
import { popIn, Stance } from "../../../scene/figures/stance.js";

/** @import { Battle, Moment } from "../../../scene/battle.js" */

const HANDS = 1.7;
const CREAM = new Color("#fff8ec");

/**
 * How each trinket that is stretched between two heroes looks. `sway` moves its middle, sideways and up.
 * @type {Record<string, {pieces: number, girth: number, colours: Color[], sway(time: number): number[]} | undefined>}
 */
const CORDS = {
  "skipping-rope": {
    pieces: 22,
    girth: 0.36,
    colours: [new Color("#ff3f8e"), CREAM],
    sway: (time) => [1.5 * Math.cos(11 * time), 0.2 + 1.7 * Math.sin(11 * time)],
  },
  "tin-can-phone": {
    pieces: 8,
    girth: 0.11,
    colours: [CREAM],
    sway: (time) => [0, 0.14 * Math.sin(47 * time) - 0.2],
  },
};

/** @type {import("../../../night/scene/effects/cameo.js").Move} */
const HIGH_FIVE = {
  seconds: 0.9,
  pose(stance, progress) {
    stance.y = 5 + 2 * progress;
    stance
      .turned(0, -0.6, 0.45 * Math.sin(16 * progress))
      .sized(3.2 * Math.min(popIn(progress * 5), (1 - progress) * 6));
  },
};

const stance = new Stance();
const [from, to, way] = [new Vector3(), new Vector3(), new Vector3()];

/** The trinkets that need a friend: a rope that swings, a string between two cans, and a high five. */
export class Ties {
  #time = 0;
  #battle;
  #cord;
  #cans;
  #hand;

  /** @param {Battle} battle */
  constructor(battle) {
    this.#battle = battle;
    const figures = battle.figures({ capacity: 64, shadows: false });
    this.#cord = figures.of("cord");
    this.#cans = figures.of("tin-can");
    this.#hand = new Cameo(battle, HIGH_FIVE);
  }

  begin() {
    this.#hand.stop();
  }

  /** @param {import("../../../protocol.js").Event} event */
  onEvent(event) {
    if (event.kind === "effect" && event.name === "high-five") this.#hand.play("trinket:foam-hand", event);
  }

  /** @param {Moment} moment */
  draw({ state, seconds, fighting }) {
    this.#time += seconds;
    this.#hand.draw(seconds);
    if (!fighting) return;
    for (const { id, seat, to } of state.party?.ties ?? []) {
      const ends = [this.#battle.heroes[seat], this.#battle.heroes[to]];
      this.#stretch(id, ends, this.#time + seat / 7);
      if (id === "tin-can-phone") this.#holdCans(ends);
    }
  }

  /** @type {(id: string, ends: Vector3[], time: number) => void} */
  #stretch(id, [one, other], time) {
    const cord = CORDS[id];
    if (!cord) return;
    const [aside, up] = cord.sway(time);
    const heading = Math.atan2(other.x - one.x, other.z - one.z);
    from.copy(one).y = HANDS;
    for (let piece = 1; piece <= cord.pieces; piece++) {
      const bow = Math.sin((Math.PI * piece) / cord.pieces);
      to.lerpVectors(one, other, piece / cord.pieces).y = HANDS + up * bow;
      to.x += aside * bow * Math.cos(heading);
      to.z -= aside * bow * Math.sin(heading);
      const length = Math.max(0.01, way.subVectors(to, from).length());
      // A stance keeps its volume as it stretches.
      const size = Math.cbrt(cord.girth ** 2 * 1.1 * length);
      stance
        .at(from.x + way.x / 2, from.y + way.y / 2, from.z + way.z / 2)
        .turned(Math.atan2(way.x, way.z), Math.acos(way.y / length))
        .sized(size, (1.1 * length) / size)
        .tinted(cord.colours[piece % cord.colours.length])
        .placeIn(this.#cord);
      from.copy(to);
    }
  }

  /** @param {Vector3[]} ends */
  #holdCans(ends) {
    for (const [index, hero] of ends.entries()) {
      const friend = ends[1 - index];
      const heading = Math.atan2(friend.x - hero.x, friend.z - hero.z);
      stance
        .on(hero, HANDS)
        .moved(heading, 1.7)
        .turned(heading, Math.PI / 2)
        .placeIn(this.#cans);
    }
  }
}
