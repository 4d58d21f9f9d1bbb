import { el, find, mark, write, writeChildren } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { record } from "../record.js";
import { badge, isSolo, seatName, verdictOf } from "./naming.js";

/** @import { Frame, State } from "../catalogue.js" */

/** Shows how a match ended. */
export class Result {
  /**
   * @param {Frame} frame a match's last
   * @param {string} [level] the rivals', if it went on the record
   * @param {(state: State, rows: HTMLElement[]) => HTMLElement[]} [arrange] has the last word on the table's rows
   */
  write({ state, outcome }, level, arrange = (_, rows) => rows) {
    const { tanks } = state;
    const { headline, summary } = verdictOf(state, outcome);
    write(find("#verdict"), headline);
    write(find("#summary"), summary);
    const rows = tanks.map((tank, seat) =>
      el(
        "tr",
        { "data-colour": tank.colour },
        el("th", {}, badge(seat), seatName(tanks, seat)),
        el("td", {}, tank.shots ? `${Math.round((100 * tank.hits) / tank.shots)}%` : "–"),
        el("td", {}, String(tank.dealt)),
        el("td", {}, tank.longest ? say("metres", { metres: Math.round(tank.longest) }) : "–"),
        el("td", {}, tank.fate ? say(tank.fate) : String(tank.armour)),
      ),
    );
    writeChildren(find("#result tbody"), ...arrange(state, rows));
    find("#record").hidden = !level;
    if (level)
      write(find("#record"), say("record", { level: say(`level.${level}`), ...record.data.matches[level] }));
  }

  /** @param {Frame} frame a match's last, or a trick shot's */
  open({ state, outcome }) {
    const dialog = find("#result", HTMLDialogElement);
    // At a party, whoever wins is cheered.
    mark(dialog, "data-outcome", state.party && !isSolo(state.tanks) && outcome === "loss" ? "win" : outcome);
    mark(dialog, "data-trick", Boolean(state.trick));
    dialog.showModal();
  }
}
