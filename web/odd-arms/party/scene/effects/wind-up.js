import { Color, MathUtils } from "three";
import { Batch } from "../../../../kit/models/batch.js";
import { eased } from "../../../scene/camera.js";
import { GROUND, Interval } from "../../../scene/effects/effects.js";
import { popIn, Stance } from "../../../scene/figures/stance.js";
import { SEATS } from "../../seats.js";
import { KEY_SPARKS, LOOSE_SCREWS, springingUp } from "./bursts.js";

/** @import { Moment } from "../../../scene/battle.js" */

const FRESH = new Color(1, 1, 1);
const RUN_DOWN = new Color(0.42, 0.45, 0.6);
const SECONDS_A_TURN = 0.25;
const SPRING_SECONDS = 0.5;
/** The key's speeds, in radians a second: as the spring lets go, and in a friend's hand. */
const SPIN = { lettingGo: -30, wound: (2 * Math.PI) / SECONDS_A_TURN / 2 };

const stance = new Stance();

/** A beaten hero runs down like a clockwork toy, with a key in their back for a friend to turn. */
export class WindUp {
  /** From 0 when upright to 1 when run down. */
  #slump = 0;
  #secondsDown = 0;
  #secondsUp = Infinity;
  #angle = 0;
  #spin = 0;
  #turn = new Interval(SECONDS_A_TURN);
  #tint = new Color();
  #springingUp;
  #seat;
  #key;

  /**
   * @param {import("../seat.js").PartySeat} seat
   * @param {import("three").Object3D} figure the hero's, which is kept in front of the fight
   */
  constructor(seat, figure) {
    this.#seat = seat;
    this.#key = seat.refill(new Batch(seat.modelSlots, "winding-key", { shadows: false }), figure);
    this.#springingUp = springingUp(SEATS[seat.seat].colour);
  }

  begin() {
    this.#secondsDown = this.#secondsUp = Infinity;
  }

  /** @param {import("../../../protocol.js").Event} event */
  onEvent({ kind }) {
    const { effects, hero } = this.#seat;
    if (kind === "down") {
      [this.#secondsDown, this.#spin] = [0, SPIN.lettingGo];
      effects.play({ layers: LOOSE_SCREWS, shake: 0.4 }, hero);
    } else if (kind === "wound-up") {
      this.#secondsUp = 0;
      effects.emit(this.#springingUp, hero, GROUND);
    } else return;
    // Everyone must hear it, whoever's hero it is.
    effects.sounds.play(kind);
  }

  /** @param {Moment} moment */
  draw({ state, seconds, ending }) {
    const { effects, hero, stature } = this.#seat;
    const down = ending ? undefined : state.hero.down;
    this.#secondsDown += seconds;
    this.#secondsUp += seconds;
    this.#slump = MathUtils.lerp(this.#slump, down ? 1 - 0.7 * down.wound : 0, eased(down ? 4 : 14, seconds));
    if (!down) return;
    const wound = down.helper !== undefined;
    this.#spin = MathUtils.damp(this.#spin, wound ? SPIN.wound : -0.9, wound ? 14 : 2.5, seconds);
    this.#angle += this.#spin * seconds;
    const height = stature * (3.7 - 1.3 * this.#slump);
    stance
      .on(hero, height)
      .moved(state.hero.facing, -0.5 * stature)
      // A ratchet goes in jerks.
      .turned(this.#angle + 0.35 * Math.sin(2 * this.#angle))
      .sized(stature * popIn(3 * this.#secondsDown), wound ? 1 + 0.08 * Math.sin(4 * this.#angle) : 1)
      .placeIn(this.#key);
    if (!wound || !this.#turn.due(seconds)) return;
    effects.emit(KEY_SPARKS, hero, height);
    effects.sounds.play("wind-up", { pitch: 0.85 + 0.8 * down.wound });
  }

  /** @type {NonNullable<import("../../../scene/layers/hero.js").HeroOptions["restyle"]>} */
  restyle(body, { state }) {
    const slump = this.#slump;
    const spring = Math.sin(Math.PI * Math.min(1, this.#secondsUp / SPRING_SECONDS));
    const shiver = state.hero.down?.helper === undefined ? 0 : 0.06 * Math.sin(40 * state.survived);
    body.y = body.y * (1 - slump) + 2.2 * spring;
    body.lean += 0.75 * slump;
    body.roll = body.roll * (1 + slump) + 0.25 * slump + shiver;
    body.stretch *= 1 - 0.25 * slump + 0.3 * spring;
    if (slump < 0.01) return;
    body.gait *= 1 - 0.7 * slump;
    body.flash = 0;
    body.tint = this.#tint.lerpColors(FRESH, RUN_DOWN, slump);
  }
}
