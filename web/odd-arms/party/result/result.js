import { isLabBot } from "../../../kit/rules/players.js";
import { el, find, write } from "../../../kit/ui/dom.js";
import { drawing } from "../../../kit/ui/icons.js";
import { say } from "../../../kit/words/language.js";
import { noteSpeed } from "../../record.js";
import { grouped, shiftName } from "../../ui/format.js";
import { picture } from "../../ui/pictures.js";
import { noteOf } from "../note.js";
import { bestScore, enterScore, shownBest } from "../record.js";
import { badge, playersOf, SEATS } from "../seats.js";

/** @import { GameSession } from "../../../kit/rules/game-session.js" */
/** @import { PlayerFigures, State } from "../../protocol.js" */

const ROSETTE = '<circle cx="12" cy="9" r="6"/><path d="M8.5 14l-1.5 7 5-2.5 5 2.5-1.5-7"/>';
const FIGURES = /** @type {const} */ (["score", "kills", "damage", "revives"]);

/**
 * A tuned game is no measure of a party, and nor is a bot from the Lab.
 * @param {GameSession} session
 */
const setsRecords = ({ source, config }) =>
  source === "local" && Object.keys(config.tuning).length === 0 && !config.players.some(isLabBot);

/**
 * Puts a run on the parties' record, at the moment that it is won or lost, and again after overtime.
 * @param {State} state
 * @param {GameSession} session
 */
export function enterRun({ mode, party }, session) {
  if (!party?.summary || !setsRecords(session)) return;
  const { score, players } = party.summary;
  if (score > bestScore(mode, players.length) && enterScore(mode, players.length, score)) {
    noteSpeed(`${mode} ${players.length}`, session.slowed);
    // A challenge has no note until now.
    session.credit({ devices: players.map(() => "keys"), toys: [], ...noteOf(session), record: score });
  }
}

/** The party's part of the result sheet: a card for each player, with their figures and their award. */
export class PartyResult {
  #list = el("ul", { id: "party-result", tabindex: 0, "data-label": "party.players" });
  /** Reused, since the portraits keep every canvas that they are given. */
  #faces = SEATS.map(() => el("canvas", { width: 160, height: 160 }));
  #game;
  #roster;

  /**
   * @param {import("../../game.js").Game} game
   * @param {import("../roster.js").Roster} roster
   */
  constructor(game, roster) {
    this.#game = game;
    this.#roster = roster;
    find("#result .side").append(this.#list);
  }

  /** @param {State} state a run's last */
  show(state) {
    const { summary: own, party } = state;
    const summary = party?.summary;
    if (!own || !summary) return;
    const { session } = this.#game.rules;
    const { score, kills, revives, joinedNovas, players } = summary;
    const best = setsRecords(session) ? bestScore(state.mode, players.length) : 0;
    const bestStreak = Math.max(...playersOf(state).map((player) => player.bestStreak));
    this.#game.result.open({ ...state, kills, bestStreak }, own.won, (tally) => {
      const beaten = noteOf(session)?.record === score;
      const standing = beaten
        ? say("newBestScore")
        : best
          ? say("bestScore", { score: shownBest(state.mode, players.length) })
          : "";
      tally.showScore(score, standing, [
        say("party.heroes", { heroes: players.length }),
        say("party.revived", { revives }),
        say("party.joined", { joinedNovas }),
      ]);
      write(find("#best"), state.mode === "night" ? shiftName(own) : "");
      this.#list.replaceChildren(...players.map((player, seat) => this.#card(player, seat)));
    });
  }

  /**
   * @param {PlayerFigures} player
   * @param {number} seat
   */
  #card(player, seat) {
    const { award, awardFor } = player;
    const figures = FIGURES.map((figure) =>
      el("p", {}, say(`party.${figure}`), el("b", {}, grouped(player[figure]))),
    );
    return el(
      "li",
      { style: `--seat: ${SEATS[seat].colour}` },
      el("h3", {}, badge(seat), el("span", {}, this.#roster.nameOf(seat))),
      picture(this.#game.portraits, this.#roster.figureOf(seat), this.#faces[seat]),
      el(
        "p",
        { class: "award" },
        el("b", {}, drawing(ROSETTE), say(`award.${award}`)),
        el("span", {}, say(`award.${award}.for`, { count: grouped(awardFor) })),
      ),
      el("div", { class: "figures" }, ...figures),
    );
  }
}
