import { popIn, Stance } from "../../../scene/figures/stance.js";
import { Cameo } from "../effects/cameo.js";

/** @import { Moment, Seat } from "../../../scene/battle.js" */

/** Those that act seldom, and so suddenly that the player would wonder what did it. */
const SHOWN = ["whoopee-cushion", "piggy-bank", "umbrella", "alarm-clock", "dice", "magnet"];

/** @type {import("../effects/cameo.js").Move} */
const AT_WORK = {
  seconds: 0.8,
  pose(stance, progress) {
    stance.y = 4.2 + 1.6 * progress;
    stance
      .turned(0, -0.5, 0.3 * Math.sin(25 * progress))
      .sized(1.5 * Math.min(popIn(progress * 4), (1 - progress) * 6));
  },
};

const stance = new Stance();

/** The few trinkets that show over the hero. The others need nothing here. */
export class Trinkets {
  #hero;
  #cameo;
  #umbrella;

  /** @param {Seat} battle */
  constructor(battle) {
    this.#hero = battle.hero;
    this.#cameo = new Cameo(battle, AT_WORK);
    this.#umbrella = battle.figures({ shadows: false }).of("trinket:umbrella");
  }

  begin() {
    this.#cameo.stop();
  }

  /** @param {import("../../../protocol.js").Event} event */
  onEvent(event) {
    if (event.kind === "perk" && SHOWN.includes(event.id))
      this.#cameo.play(`trinket:${event.id}`, this.#hero);
  }

  /** @param {Moment} moment */
  draw({ state, seconds }) {
    this.#cameo.draw(seconds);
    if (!state.trinkets.some(isOpenUmbrella)) return;
    stance
      .at(this.#hero.x - 1.05, 3.1, this.#hero.z)
      .turned(0, 0, 0.35 + 0.1 * Math.sin(state.survived * 3))
      .sized(1.1)
      .placeIn(this.#umbrella);
  }
}

/** @param {import("../../../protocol.js").HeldTrinket} trinket */
const isOpenUmbrella = ({ id, charge }) => id === "umbrella" && charge >= 1;
