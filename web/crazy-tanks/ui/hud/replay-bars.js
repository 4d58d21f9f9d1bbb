import { onTap } from "../../../kit/input/tap.js";
import { find, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { VOLLEY } from "../../catalogue.js";

/** Frames the winning shot while it is shown again. It is one button, which skips to the result. */
export class ReplayBars {
  element = find("#slow-replay");
  #world;

  /** @param {import("../../scene/world.js").World} world */
  constructor(world) {
    this.#world = world;
    onTap(this.element, () => world.endReplay());
    this.element.addEventListener("keydown", ({ code }) => code === "Escape" && world.endReplay());
  }

  /** @param {import("../../catalogue.js").State} [state] none on the menu */
  draw(state) {
    const shown = this.#world.replaying;
    if (shown && state)
      write(
        find("#slow-replay b"),
        say(
          state.turns === VOLLEY
            ? "volley.last"
            : state.winners.includes(state.seat)
              ? "winningShot"
              : "lastShot",
        ),
      );
    if (this.element.hidden === !shown) return;
    this.element.hidden = !shown;
    if (shown) this.element.focus();
  }
}
