import { anyDialogOpen } from "../../../kit/ui/dialogs.js";
import { button, el, find, textButton, write } from "../../../kit/ui/dom.js";
import { onLanguage, say } from "../../../kit/words/language.js";
import { record } from "../../record.js";
import { Choice } from "../../ui/choice.js";
import { glyph } from "../../ui/glyphs.js";
import { COUNTS, hasEmptyTeam, lineupOf, storedParty, withCount, withTeams } from "./lineup.js";
import { SeatRow } from "./seat-row.js";
import { Terms } from "./terms.js";
import "./party-screen.css";

/** @import { Party } from "./lineup.js" */

/** Every way to play with others. It takes the place of the menu's panels, and stands its tanks on the menu's island. */
export class PartyScreen {
  isOpen = false;
  #party = storedParty();
  #count = new Choice("tanks", COUNTS, (count) => this.#change(withCount(this.#party, count)), String);
  #terms = new Terms((change) => this.#chooseTerms(change));
  #note = el("p", { class: "note", role: "status" });
  #extras;
  #rows;
  #start;

  /**
   * @param {import("../../ui/extras.js").Extras} extras which holds the island and the rules for both screens
   * @param {import("../../ui/menu.js").Handlers & {onOnline?: () => void}} handlers
   */
  constructor(extras, { onPick, onStart, onOnline }) {
    this.#extras = extras;
    this.#rows = this.#party.seats.map(
      (_, seat) =>
        new SeatRow(seat, (change) => {
          const { seats } = this.#party;
          this.#change({ ...this.#party, seats: seats.with(seat, { ...seats[seat], ...change }) });
          onPick(seat);
        }),
    );
    // The opening screen has Continue, so that is where a match leads back to.
    const start = async () => (await onStart()) && this.#show(false);
    this.#start = textButton("start", start, { id: "start-party", class: "primary" });
    const back = textButton("party.back", () => this.#close(), { id: "leave-party" });
    const go = el("div", { id: "party-go" }, this.#note, this.#start, back);
    const online =
      onOnline &&
      button({ id: "play-online" }, onOnline, glyph("online"), el("span", { "data-say": "playOnline" }));
    const ways = el(
      "div",
      { class: "ways" },
      el("h2", { "data-say": "mode.pass", tabindex: -1 }),
      online ?? "",
    );
    const seats = el(
      "section",
      { id: "party-seats" },
      ways,
      this.#count.element,
      ...this.#rows.map(({ element }) => element),
    );
    const terms = el("section", { id: "party-terms" }, this.#terms.element);
    find("#menu").append(el("div", { id: "party" }, seats, terms, go));
    addEventListener("keydown", ({ code }) => {
      if (code === "Escape" && seats.offsetParent && !anyDialogOpen()) this.#close();
    });
    onLanguage(() => this.#update());
    record.watch(() => this.#update());
  }

  get lineup() {
    return lineupOf(this.#party, this.#extras);
  }

  open() {
    this.#show(true);
    find("#party h2").focus();
  }

  #close() {
    this.#show(false);
    find("#play-together").focus();
  }

  /** @param {boolean} open */
  #show(open) {
    this.isOpen = find("#menu").classList.toggle("partying", open);
    find("#menu").scrollTop = 0;
  }

  /** @param {Partial<import("./terms.js").Chosen>} change */
  #chooseTerms({ teams, turns, ...place }) {
    if (teams !== undefined) this.#change(withTeams(this.#party, teams));
    else if (turns) this.#change({ ...this.#party, turns });
    else this.#extras.choose(place);
  }

  /** @param {Party} party */
  #change(party) {
    this.#party = party;
    record.update(() => ({ party }));
  }

  #update() {
    const { count, teams, turns, seats } = this.#party;
    const { island, rules } = this.#extras;
    this.#count.show(count);
    this.#terms.show({ island, rules, turns, teams });
    for (const [seat, row] of this.#rows.entries()) {
      row.element.hidden = seat >= count;
      row.show(seats[seat], teams);
    }
    this.#start.disabled = hasEmptyTeam(this.#party);
    write(this.#note, this.#start.disabled ? say("party.emptyTeam") : "");
  }
}
