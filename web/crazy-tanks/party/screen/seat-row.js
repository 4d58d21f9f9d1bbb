import { el, mark } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { flag } from "../emblems.js";
import { PLAYERS } from "./lineup.js";
import { chassisPicker, picker, TeamButton } from "./pickers.js";

/** @typedef {import("./lineup.js").Party["seats"][number]} Seat */

/** One seat of a party: who plays it, in which tank, and for which team. */
export class SeatRow {
  #number;
  #player;
  #tank;
  #team;

  /**
   * @param {number} seat
   * @param {(change: Partial<Seat>) => void} choose
   */
  constructor(seat, choose) {
    this.#number = seat + 1;
    this.#player = picker(
      "playedBy",
      PLAYERS.map((player) => [player, `playedBy.${player}`]),
      (player) => choose({ player }),
    );
    this.#tank = chassisPicker((tank) => choose({ tank }));
    this.#team = new TeamButton((team) => choose({ team }));
    const parts = [flag(seat), this.#player, this.#tank, this.#team.element];
    this.element = el("div", { class: "seat", role: "group" }, ...parts);
  }

  /**
   * @param {Seat} seat
   * @param {number} teams
   */
  show({ player, tank, team }, teams) {
    mark(this.element, "aria-label", say("player", { number: this.#number }));
    mark(this.element, "data-player", player);
    this.#player.value = player;
    this.#tank.value = tank;
    this.#team.show(team, teams);
  }
}
