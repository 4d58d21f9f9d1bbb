import { onTap } from "../../../kit/input/tap.js";
import { el, fill, find, mark, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { HIGH_TIDE, inHand, isAiming, MOST_TANKS, VOLLEY } from "../../catalogue.js";
import { glyph } from "../glyphs.js";
import { badge, seatName } from "../naming.js";

/** The panel above the field: the round, and each tank's armour on a button that faces it. */
export class Armour {
  #round = find("#round b");
  #cards;

  /** @param {import("../../input/turn-controller.js").TurnController} controller */
  constructor(controller) {
    this.#cards = Array.from({ length: MOST_TANKS }, (_, seat) => {
      const parts = { name: el("span"), points: el("b"), bar: el("i", { class: "bar" }) };
      const button = el("button", { type: "button" }, badge(seat), ...Object.values(parts), glyph("target"));
      onTap(button, ({ timeStamp }) => controller.choose("target", seat, timeStamp));
      find("#armour").append(button);
      return { button, ...parts };
    });
  }

  /**
   * @param {import("../../catalogue.js").State} state
   * @param {boolean} free whether a player may choose a rival
   */
  draw(state, free) {
    const { tanks, seat: onTurn, round, rules, trick } = state;
    const nobodysTurn = state.turns === VOLLEY && !isAiming(state);
    write(this.#round, rules === HIGH_TIDE ? `${round}/${inHand.tide.rounds}` : round);
    mark(find("#armour"), "data-trick", Boolean(trick));
    mark(find("#armour"), "data-tanks", trick ? 0 : tanks.length);
    if (trick) return;
    for (const [seat, { button, name, points, bar }] of this.#cards.entries()) {
      const tank = tanks[seat];
      button.toggleAttribute("hidden", !tank);
      if (!tank) continue;
      write(name, tank.fate ? say(tank.fate) : seatName(tanks, seat));
      write(points, tank.armour);
      fill(bar, tank.armour / tank.fullArmour || 0);

      mark(button, "data-colour", tank.colour);
      mark(button, "data-out", Boolean(tank.fate));
      mark(button, "aria-current", seat === onTurn && !nobodysTurn);
      mark(button, "aria-pressed", seat === tanks[onTurn].target && !tank.fate && !nobodysTurn);
      mark(button, "aria-disabled", !free || tank.team === tanks[onTurn].team || Boolean(tank.fate));
    }
  }
}
