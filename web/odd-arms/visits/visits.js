// Toys that go visiting, by link, file, replay and challenge. It is loaded when the first one does.
import { explain } from "../../kit/replays/dialogs/dialog.js";
import { HUMAN } from "../../kit/rules/players.js";
import { BUDGETS } from "../../toys/budgets.js";
import { figureFor } from "../../toys/shelf/own-toys.js";
import { toyAsText } from "../../toys/travel/toy-file.js";
import { messageFor } from "../../toys/ui/controls.js";
import { seatSlot, setupOf, slotOf } from "../catalogue.js";
import { withPower } from "../gift.js";
import { noteOf } from "../party/note.js";
import { showArrival } from "./arrival.js";
import { asDamage, Guests, openToy } from "./guests.js";
import { sendToy } from "./send.js";
import "./words/index.js";
import "./visits.css";

/** @import { Outline } from "../../kit/replays/adapter.js" */
/** @import { SentToy } from "../../toys/travel/toy-file.js" */

export class Visits {
  send = sendToy;
  #game;
  #host;
  #guests;
  /** @type {WeakMap<object, Promise<string>>} by toy */
  #texts = new WeakMap();

  /**
   * @param {import("../game.js").Game} game
   * @param {import("../../toys/ui/controls.js").Host} host
   */
  constructor(game, host) {
    this.#game = game;
    this.#host = host;
    this.#guests = new Guests(game.modelSlots);
    game.flow.addEventListener("phase", () => game.flow.phase === "menu" && this.takeOff());
  }

  /**
   * Shows a toy that has come, or says why not.
   * @param {Blob | string} sent
   * @returns {Promise<void>} settles when the player has done with it
   */
  async receive(sent) {
    try {
      const toy = await openToy(sent);
      const figure = await figureFor(toy, BUDGETS.hero).catch(asDamage);
      const free = this.#game.flow.phase === "menu" && !document.body.matches(".in-room");
      const dialog = showArrival(
        toy,
        figure,
        this.#host,
        free ? (wanted) => this.#play(toy, wanted) : undefined,
      );
      await new Promise((resolve) => dialog.addEventListener("close", resolve));
    } catch (error) {
      explain("visit.refused", messageFor(error));
    }
  }

  /**
   * Dresses a replay's or a challenge's heroes, until the menu is next shown.
   * @param {Outline} config
   * @param {string[]} drawings by seat
   */
  wear(config, drawings) {
    return this.#guests.dress(new Map(heroSlots(config).map((slot, seat) => [slot, drawings[seat] ?? ""])));
  }

  /** For a room, whose guests stay while it is open. */
  newGuests() {
    return new Guests(this.#game.modelSlots);
  }

  /**
   * The player's own toy on a hero. An imported one has no text.
   * @param {string} hero
   */
  async wornBy(hero) {
    const { toys } = this.#host;
    await toys.loaded;
    const toy = toys.shelf.get(toys.shelf.idIn(slotOf(hero)));
    return toy && { name: toy.name, text: await this.#textOf(toy) };
  }

  takeOff() {
    this.#guests.clear();
  }

  /**
   * The drawn toys of those who played a game at this device, as text.
   * @param {Outline} config
   * @param {import("../../kit/rules/game-session.js").GameSession} [session] which knows a party's toys
   * @returns {Promise<string[]>} by seat
   */
  async own(config, session) {
    const toys = (session && noteOf(session)?.toys) || [];
    const { shelf, loaded } = this.#host.toys;
    await Promise.all([loaded, toys.some(Boolean) && shelf.readAll()]);
    const [setup, slots] = [setupOf(config), heroSlots(config)];
    const texts = [setup, ...(setup.friends ?? [])].map(({ hero }, seat) => {
      const here = (session?.transport?.seats ?? config.seats).includes(seat) || toys[seat];
      const toy = this.#guests.toyIn(slots[seat]) ?? shelf.get(toys[seat] || shelf.idIn(slotOf(hero)));
      return here && toy ? this.#textOf(toy) : "";
    });
    return Promise.all(texts);
  }

  /** @param {Parameters<typeof toyAsText>[0]} toy */
  async #textOf(toy) {
    if (toy.source instanceof ArrayBuffer) return "";
    // One whose picture no longer opens is not worn here either.
    if (!this.#texts.has(toy))
      this.#texts.set(
        toy,
        toyAsText(toy).catch(() => ""),
      );
    return /** @type {Promise<string>} */ (this.#texts.get(toy));
  }

  /**
   * With the player's own weapons. A toy with a power plays Night Shift, where that counts.
   * @param {SentToy} toy
   * @param {() => boolean} stillWanted
   */
  async #play(toy, stillWanted) {
    const game = this.#game;
    if (game.flow.starting) return false;
    const begun = await game.replays.launcher.start(async () => {
      if (toy.power) game.menu.mode = "night";
      const { loadout } = game.menu;
      await this.#guests.wear(slotOf(loadout.hero), toy);
      const setup = await game.chosenSetup(withPower(loadout));
      return setup && { setup, players: [HUMAN] };
    }, stillWanted);
    if (!begun) this.takeOff();
    return begun;
  }
}

/**
 * By seat. In a party, two may have the same hero.
 * @param {Outline} config
 */
function heroSlots(config) {
  const setup = setupOf(config);
  if (!setup.friends?.length) return [slotOf(setup.hero)];
  return [setup, ...setup.friends].map(({ hero }, seat) => seatSlot(hero, "replay", seat));
}
