import { onTap } from "../../kit/input/tap.js";
import { say } from "../../kit/language.js";
import { el, find, mark, write } from "../../kit/ui/dom.js";
import { awaitsPlayer, catalogue, HUMAN, isAiming } from "../catalogue.js";
import { glyph } from "./glyphs.js";
import { describeShell, isSolo, tankName } from "./naming.js";

/** @import { State } from "../catalogue.js" */

const BANNER_SECONDS = { solo: 1.4, shared: 2.6 };

/** Says whose turn it is and what to do next, and offers to skip the wait. */
export class Prompt {
  #banner = find("#banner");
  #hint = find("#hint");
  #skip = find("#skip");
  #skipWords = el("span");
  #bannerLeft = 0;
  #gunner;

  /** @param {import("../gunner.js").Gunner} gunner */
  constructor(gunner) {
    this.#gunner = gunner;
    this.#skip.append(glyph("skip"), this.#skipWords);
    onTap(this.#skip, () => gunner.hurry());
  }

  /** @param {State} state at the start of a turn */
  announce({ tanks, seat }) {
    const [tank, solo] = [tanks[seat], isSolo(tanks)];
    this.#bannerLeft = tank.player === HUMAN ? BANNER_SECONDS[solo ? "solo" : "shared"] : 0;
    if (tank.player !== HUMAN) return;
    mark(this.#banner, "data-tank", tank.tank);
    write(
      this.#banner,
      solo ? say("yourTurn") : say("playersTurn", { number: seat + 1, name: tankName(tank) }),
    );
  }

  /**
   * @param {State} state
   * @param {number} seconds
   */
  draw(state, seconds) {
    this.#bannerLeft = this.#gunner.free ? this.#bannerLeft - seconds : 0;
    if (this.#bannerLeft <= 0) write(this.#banner, "");
    write(this.#hint, this.#advice(state));
    this.#skip.toggleAttribute("hidden", awaitsPlayer(state));
    mark(this.#skip, "aria-busy", this.#gunner.hurried);
    const playing = state.tanks.some(({ player, fate }) => player === HUMAN && !fate);
    write(this.#skipWords, say(playing ? "skip" : "skipToEnd"));
  }

  /** @param {State} state */
  #advice(state) {
    const tank = state.tanks[state.seat];
    if (!isAiming(state)) return "";
    if (tank.player !== HUMAN) return say("hint.rival", { name: tankName(tank) });
    if (this.#gunner.charging) return say("hint.release");
    if (tank.ammo > 0)
      return `${say(`ammo.${catalogue.ammunition[tank.ammo].id}`)} · ${describeShell(tank.ammo)}`;
    return [say("hint.first"), say("hint.wind")][state.round - 1] ?? "";
  }
}
