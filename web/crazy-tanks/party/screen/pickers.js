// The controls of one seat, which the party screen and a room's lobby share.
import { button, el, mark, writeChildren } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { catalogue } from "../../catalogue.js";
import { teamName } from "../../ui/naming.js";
import { teamSign } from "../emblems.js";
import "../words.js";
import "../emblems.css";

/**
 * @param {string} label the key of its name
 * @param {[value: string, words: string][]} options
 * @param {(value: string) => void} choose
 */
export function picker(label, options, choose) {
  const select = el(
    "select",
    { "data-label": label },
    ...options.map(([value, words]) => el("option", { value, "data-say": words })),
  );
  select.addEventListener("change", () => choose(select.value));
  return select;
}

/** @param {(tank: string) => void} choose */
export const chassisPicker = (choose) =>
  picker(
    "tank",
    catalogue.tanks.map(({ id }) => [id, `tank.${id}`]),
    choose,
  );

/** Shows a seat's team, and leads to the next. */
export class TeamButton {
  #next = 0;

  /** @param {(team: number) => void} choose */
  constructor(choose) {
    this.element = button({ class: "icon-button team-button" }, () => choose(this.#next));
  }

  /**
   * @param {number} team
   * @param {number} teams how many there are: 0 in a free-for-all, which hides it
   */
  show(team, teams, disabled = false) {
    Object.assign(this.element, { hidden: !teams, disabled });
    if (!teams) return;
    this.#next = (team + 1) % teams;
    mark(this.element, "aria-label", say("team.change", { team: teamName(team) }));
    writeChildren(this.element, teamSign(team));
  }
}
