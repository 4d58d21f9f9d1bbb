import { el } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { glyph } from "../../ui/glyphs.js";
import { seatName } from "../../ui/naming.js";
import { flag, teamSign } from "../emblems.js";

/** @import { State } from "../../catalogue.js" */

/**
 * A party's rows of the result: the winners first, friends together, and each player's award under their figures.
 * @param {State} state
 * @param {HTMLElement[]} rows by seat
 */
export function withAwards({ tanks, winners, awards, teamed }, rows) {
  const rank = (/** @type {number} */ seat) => (winners.includes(seat) ? -1 : tanks[seat].team);
  return [...tanks.keys()]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((seat) => {
      const { id, value } = awards[seat];
      const { colour, team } = tanks[seat];
      rows[seat].firstElementChild?.replaceChildren(flag(seat, colour), seatName(tanks, seat));
      const award = el(
        "td",
        { colspan: rows[seat].children.length },
        teamed ? teamSign(team) : "",
        glyph("cup"),
        el("b", {}, say(`award.${id}`)),
        " ",
        say(id === "oops" && !teamed ? "award.oops.alone" : `award.${id}.for`, { value }),
      );
      const both = [rows[seat], el("tr", { class: "award", "data-colour": colour }, award)];
      for (const row of both) row.classList.toggle("won", winners.includes(seat));
      return both;
    });
}
