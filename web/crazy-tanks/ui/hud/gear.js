import { onTap } from "../../../kit/input/tap.js";
import { el, find, mark, write } from "../../../kit/ui/dom.js";
import { ammoIndex, awaitsPlayer, SAND } from "../../catalogue.js";
import { glyph } from "../glyphs.js";

/** A button for each tool that the player on turn has picked up. A shield needs none. */
export class Gear {
  #controller;
  #jump;
  #sand;

  /** @param {import("../../input/turn-controller.js").TurnController} controller */
  constructor(controller) {
    this.#controller = controller;
    this.#jump = toolButton("jump", "jump", (stamp) => controller.jump(stamp));
    this.#sand = toolButton(SAND, `ammo.${SAND}`, (stamp) =>
      controller.choose("ammo", ammoIndex(SAND), stamp),
    );
  }

  /** @param {import("../../catalogue.js").State} state */
  draw(state) {
    const { jumps, stock, ammo } = state.tanks[state.seat];
    for (const [{ button, count }, left = 0] of /** @type {const} */ ([
      [this.#jump, jumps],
      [this.#sand, stock[ammoIndex(SAND)]],
    ])) {
      button.toggleAttribute("hidden", left === 0 || !awaitsPlayer(state));
      mark(button, "aria-disabled", !this.#controller.free);
      write(count, left);
    }
    mark(this.#sand.button, "aria-pressed", ammo === ammoIndex(SAND));
  }
}

/** @type {(id: string, name: string, use: (stamp: number) => void) => {button: HTMLElement, count: HTMLElement}} */
function toolButton(id, name, use) {
  const count = el("b");
  const button = el(
    "button",
    { type: "button", "data-ammo": id, hidden: "" },
    glyph(id),
    el("span", { "data-say": name }),
    " ",
    count,
  );
  onTap(button, ({ timeStamp }) => use(timeStamp));
  find("#gear").append(button);
  return { button, count };
}
