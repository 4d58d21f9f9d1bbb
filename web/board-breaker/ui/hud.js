import { standardPad } from "../../kit/input/pad.js";
import { el, fill, find, write } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { record } from "../record.js";
import { pop } from "./pop.js";

/** The diamond counter, the power bar and label, and the hint. */
export class Hud {
  #charge = find("#charge");
  #power = find("#power");

  constructor() {
    const counter = find("#purse b");
    let shown = record.data.diamonds;
    record.watch(({ diamonds }) => {
      write(counter, diamonds);
      if (diamonds > shown) {
        pop(counter, { scale: 1.7, color: "#8fe3ff" });
        pop(find("#purse"), { scale: 1.06 });
      }
      shown = diamonds;
    });

    hint(matchMedia("(pointer: coarse)").matches ? "finger" : "mouse");
    addEventListener("pointerdown", ({ pointerType }) => hint(pointerType === "mouse" ? "mouse" : "finger"));
    addEventListener("keydown", () => hint("mouse"));
    addEventListener("gamepadconnected", () => standardPad() && hint("pad"));
  }

  /**
   * @param {number | undefined} charge
   * @param {import("../protocol.js").SwingState} [swing]
   */
  show(charge, swing) {
    this.#charge.hidden = charge === undefined;
    if (charge !== undefined) {
      fill(this.#charge, charge);
      this.#charge.setAttribute("aria-valuenow", String(Math.floor(charge * 100)));
    }
    this.#power.hidden = !swing;
    if (swing) write(this.#power, say("power", { power: Math.round(swing.power) }));
  }
}

/**
 * The parts are apart, so that a narrow screen can stack them and drop the bars between.
 * @param {"mouse" | "finger" | "pad"} hand
 */
function hint(hand) {
  if (document.body.dataset.hand === hand) return;
  document.body.dataset.hand = hand;
  const parts = say(`hint.${hand}`).split(/( \| )/);
  find("#hint").replaceChildren(...parts.map((part) => el("span", {}, part)));
}
