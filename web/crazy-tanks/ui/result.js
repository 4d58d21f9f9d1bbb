import { el, find, mark, write, writeChildren } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { record } from "../record.js";
import { badge, endingOf, seatName, tankName } from "./naming.js";

/** @import { Frame } from "../catalogue.js" */

/** Shows how a match ended. */
export class Result {
  /**
   * @param {Frame} frame a match's last
   * @param {string} [level] the rivals', if it went on the record
   */
  write({ state: { tanks, winner, round }, outcome }, level) {
    const values = {
      round,
      name: winner === undefined ? "" : tankName(tanks[winner]),
      number: (winner ?? 0) + 1,
    };
    const ending = endingOf(tanks, outcome);
    write(find("#verdict"), say(`verdict.${ending}`, values));
    write(
      find("#summary"),
      say(ending === "win" || ending === "draw" ? `summary.${ending}` : "summary", values),
    );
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
    writeChildren(find("#result tbody"), ...rows);
    find("#record").hidden = !level;
    if (level)
      write(find("#record"), say("record", { level: say(`level.${level}`), ...record.data.matches[level] }));
  }

  /** @param {Frame} frame a match's last, or a trick shot's */
  open({ state, outcome }) {
    const dialog = find("#result", HTMLDialogElement);
    mark(dialog, "data-outcome", outcome);
    mark(dialog, "data-trick", Boolean(state.trick));
    dialog.showModal();
  }
}
