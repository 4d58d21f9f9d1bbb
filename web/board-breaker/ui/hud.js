import { watchDevice } from "../../kit/input/last-device.js";
import { el, fill, find, write, writeChildren } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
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

    /** @type {Parameters<typeof showHint>[0]} */
    let inHand = "mouse";
    watchDevice((device) => {
      inHand = device;
      showHint(device);
    });
    onLanguage(() => showHint(inHand));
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
 * @param {import("../../kit/input/last-device.js").DeviceKind} device
 */
function showHint(device) {
  const hint = device === "keys" ? "mouse" : device;
  document.body.dataset.device = hint;
  const parts = say(`hint.${hint}`).split(/( \| )/);
  writeChildren(find("#hint"), ...parts.map((part) => el("span", {}, part)));
}
