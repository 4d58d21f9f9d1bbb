// The Play together screen, which a page loads when it is first opened.
import { topDialog } from "../../../kit/input/focus.js";
import { watchDevice } from "../../../kit/input/last-device.js";
import { isLabBot, LAB_BOT } from "../../../kit/rules/players.js";
import { el, mark, write } from "../../../kit/ui/dom.js";
import { drawing } from "../../../kit/ui/icons.js";
import { onLanguage, say } from "../../../kit/words/language.js";
import { optionsFor, slotOf } from "../../catalogue.js";
import { MODES, record } from "../../record.js";
import { MODE_ICONS } from "../../ui/menu/modes.js";
import { isThere } from "../controllers.js";
import { savedBots } from "../lab/saved-bots.js";
import { bestScore, partyRecord, shownBest } from "../record.js";
import { SEATS } from "../seats.js";
import { Cursors } from "./cursors.js";
import { CHOICES } from "./loadout-picker.js";
import { SeatCard, tapButton } from "./seat-card.js";
import { Stepper } from "./stepper.js";
import { BUDDY, Table } from "./table.js";
import "../styles/setup.css";

/** @import { Device } from "../../../kit/input/bindings.js" */
/** @import { Option } from "./stepper.js" */

/** Once all are ready, there is this long for one more to join. */
const LAST_CALL_MS = 1200;

export class SetupScreen {
  /** @type {Option[]} */
  #bots = [];
  #levels = 1;
  #touching = false;
  /** @type {import("./table.js").Place | undefined} whoever has gone to draw a toy */
  #artist;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lastCall;
  #note = el("p", { class: "note", role: "status" });
  #play = tapButton({ id: "party-play", class: "primary", "data-say": "letsPlay" }, () => this.#start());
  #level = new Stepper("party.level", (level) => record.update(() => ({ level: Number(level) })));
  #table;
  #cards;
  #modes;
  #dialog;
  #cursors;
  #game;
  #party;

  /**
   * @param {import("../../game.js").Game} game
   * @param {import("../party.js").Party} party
   */
  constructor(game, party) {
    const { menu, portraits, input, sounds } = game;
    this.#game = game;
    this.#party = party;
    const [first, ...others] = partyRecord.data.choices;
    const table = new Table([first ?? { loadout: menu.loadout, toy: "" }, ...others]);
    this.#table = table;
    const onDraw = (/** @type {import("./table.js").Place | undefined} */ place) => {
      this.#artist = place;
    };
    const parts = { table, toys: party.toys, portraits, onJoin: () => this.#joinByPointer(), onDraw };
    this.#cards = SEATS.map((_, seat) => new SeatCard(seat, parts));
    this.#modes = MODES.map((mode) => {
      const choose = () => {
        menu.mode = mode;
        sounds.play("select");
      };
      return tapButton(
        { "data-mode": mode },
        choose,
        drawing(MODE_ICONS[mode]),
        el("span", { "data-say": `mode.${mode}` }),
      );
    });
    const back = tapButton({ class: "back", "data-say": "back" }, () => this.#dialog.close());
    this.#dialog = el(
      "dialog",
      { id: "together", "aria-labelledby": "together-title" },
      el(
        "header",
        {},
        el("h2", { id: "together-title", tabindex: -1, autofocus: "", "data-say": "playTogether" }),
        this.#note,
      ),
      el("div", { class: "seats" }, ...this.#cards.map(({ element }) => element)),
      el(
        "footer",
        {},
        el(
          "div",
          { class: "modes", role: "group", "data-label": "mode" },
          ...this.#modes,
          this.#level.element,
        ),
        el("div", { class: "ways" }, back, ...this.#ways(), this.#play),
      ),
    );
    document.body.append(this.#dialog);
    this.#cursors = new Cursors(this.#dialog, table, input.router, () => topDialog() === this.#dialog);

    table.addEventListener("change", () => {
      sounds.play("select");
      this.#show();
      clearTimeout(this.#lastCall);
      if (table.allReady) this.#lastCall = setTimeout(() => this.#start(), LAST_CALL_MS);
    });
    document.addEventListener(
      "close",
      ({ target }) => target !== this.#dialog && this.#artist && this.#takeNewToy(),
      true,
    );
    record.watch(() => this.#show());
    onLanguage(() => this.#show());
    watchDevice((kind) => {
      this.#touching = kind === "touch";
    });
  }

  /**
   * @param {string} [bot] the id of one from the Lab, to be given a seat
   * @param {import("./table.js").Place[]} [places] if there are none, the table is as it was left
   */
  async open(bot, places = []) {
    const table = this.#table;
    if (places.length > 0) table.places = places;
    const labs = savedBots().map(({ id, name }) => ({ value: LAB_BOT + id, name: () => name }));
    this.#bots = [{ value: BUDDY, name: () => say("party.buddy") }, ...labs];
    for (const place of table.places) {
      place.ready = false;
      const gone = place.device
        ? !isThere(place.device)
        : !this.#bots.some(({ value }) => value === place.player);
      if (gone) table.leave(place);
    }
    if (table.places.length === 0 && (this.#touching || bot)) this.#joinByPointer();
    if (bot) table.addBot(labs.some(({ value }) => value === LAB_BOT + bot) ? LAB_BOT + bot : BUDDY);
    this.#show();
    if (!this.#dialog.open) this.#dialog.showModal();
    // So that a picture is there when an arrow is pressed.
    this.#game.modelSlots.load(CHOICES.flatMap(optionsFor).map(slotOf));
    await this.#party.toys.refresh();
    this.#show();
    this.#levels = (await this.#game.career.standing()).levels;
    this.#show();
  }

  /** The other ways to play with others. */
  #ways() {
    const { playOnline } = this.#game;
    const go = () => {
      const [first] = this.#table.places;
      if (first) record.update(() => ({ loadout: first.loadout }));
      this.#dialog.close();
      playOnline?.();
    };
    return playOnline ? [tapButton({ id: "play-online", "data-say": "playOnline" }, go)] : [];
  }

  /** A finger plays on the screen, and a mouse's owner gets half of the keyboard. */
  #joinByPointer() {
    const device = this.#freeDevice;
    if (device) this.#table.join(device);
  }

  get #freeDevice() {
    /** @type {Device[]} */
    const devices = this.#touching ? ["touch"] : ["leftKeys", "rightKeys"];
    return devices.find((device) => !this.#table.placeOf(device));
  }

  async #takeNewToy() {
    const { toys } = this.#party;
    await toys.refresh();
    const [toy] = toys.all.keys();
    if (!toy || !this.#artist) return;
    this.#table.change(this.#artist, { toy });
    this.#artist = undefined;
  }

  #show() {
    const { mode } = this.#game.menu;
    const { places, canStart, allReady } = this.#table;
    for (const card of this.#cards) card.show(this.#bots);
    for (const join of this.#dialog.querySelectorAll(".join"))
      join.toggleAttribute("hidden", !this.#freeDevice);
    for (const [index, button] of this.#modes.entries()) mark(button, "aria-pressed", MODES[index] === mode);
    const levels = Array.from({ length: this.#levels }, (_, index) => ({
      value: String(index + 1),
      name: () => say("party.levelOf", { level: index + 1 }),
    }));
    this.#level.show(levels, String(Math.min(record.data.level, this.#levels)));
    this.#level.element.hidden = mode !== "night" || levels.length < 2;
    this.#play.disabled = !canStart;
    const best = bestScore(mode, places.length);
    const note = allReady
      ? "party.allReady"
      : !canStart
        ? "party.needTwo"
        : best
          ? "party.best"
          : "party.about";
    write(this.#note, say(note, { heroes: places.length, score: shownBest(mode, places.length) }));
    this.#cursors.show();
  }

  async #start() {
    clearTimeout(this.#lastCall);
    const { canStart, places } = this.#table;
    if (!canStart || topDialog() !== this.#dialog || this.#game.flow.starting) return;
    const seated = places.map((place) => ({
      ...place,
      toy: this.#party.toys.all.has(place.toy) ? place.toy : "",
    }));
    partyRecord.update(({ choices }) => ({
      choices: [...seated.map(({ loadout, toy }) => ({ loadout, toy })), ...choices.slice(seated.length)],
    }));
    const nicknames = seated.map(({ player }) =>
      isLabBot(player) ? (this.#bots.find(({ value }) => value === player)?.name() ?? "") : "",
    );
    mark(this.#play, "aria-busy", true);
    // Closed at the last moment, so that whoever backs out while it loads is not pulled in.
    await this.#party.start(seated, nicknames, () => {
      const wanted = this.#dialog.open;
      this.#dialog.close();
      return wanted;
    });
    mark(this.#play, "aria-busy", false);
  }
}
