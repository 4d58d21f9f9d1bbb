import { el, mark } from "../../../kit/ui/dom.js";
import { teamSign } from "../emblems.js";

/** @import { State } from "../../catalogue.js" */

/** Marks each tank's card and tag with its team, and with whether it is ready in a volley. */
export class Marks {
  #holders = ["#armour > button", "#tags .tag"].map((selector) => [...document.querySelectorAll(selector)]);

  /** @param {State} state the first of a match */
  begin({ tanks, teamed }) {
    for (const holders of this.#holders) {
      for (const [seat, holder] of holders.entries()) {
        for (const old of holder.querySelectorAll(".team, .ready")) old.remove();
        const team = teamed ? tanks[seat]?.team : undefined;
        if (team !== undefined) holder.append(teamSign(team));
        holder.append(el("i", { class: "ready", role: "img", "data-label": "ready" }));
        // Friends stand side by side on the panel.
        /** @type {HTMLElement} */ (holder).style.order = String(team ?? "");
      }
    }
  }

  /** @param {State} state */
  draw({ tanks }) {
    for (const holders of this.#holders)
      for (const [seat, { ready }] of tanks.entries()) mark(holders[seat], "data-ready", ready);
  }
}
