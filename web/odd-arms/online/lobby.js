import { RoomLobby } from "../../kit/rooms/ui/lobby.js";
import { slotOf as ownSlot } from "../../kit/rooms/ui/names.js";
import { el, find, mark } from "../../kit/ui/dom.js";
import { drawing } from "../../kit/ui/icons.js";
import { say } from "../../kit/words/language.js";
import { optionsFor, slotOf } from "../catalogue.js";
import { withPower } from "../gift.js";
import { CHOICES, LoadoutPicker } from "../party/setup/loadout-picker.js";
import { tapButton } from "../party/setup/seat-card.js";
import { Stepper } from "../party/setup/stepper.js";
import { MODES, record } from "../record.js";
import { MODE_ICONS } from "../ui/menu/modes.js";

/** @import { Choices } from "../../kit/rooms/protocol.js" */
/** @import { InRoom } from "../../kit/rooms/room-flow.js" */

/** A room between runs. It takes the place of the menu's steps, beside the turntable with one's own hero. */
export class Lobby {
  /** @type {InRoom | undefined} */
  #client;
  /** The slot that the room was last told this page's loadout for. */
  #toldFor = -1;
  /** @type {(typeof MODES)[number] | undefined} the player's own, while the desk is lit for the room's */
  #ownMode;
  /** @type {string | undefined} the room's own word may be older than a pick that is on its way */
  #toldPower;
  #shownMode = "";
  #levels = 1;
  #level = new Stepper("party.level", (level) => this.#choose({ level: Number(level) }));
  #game;
  #frame;
  #picker;
  #modes;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("../../kit/rooms/client.js").OnlineGame} oddArms
   * @param {import("../../kit/rooms/room-flow.js").RoomActions} actions
   */
  constructor(game, oddArms, actions) {
    this.#game = game;
    this.#frame = new RoomLobby(oddArms, actions, "letsPlay");
    this.slots = this.#frame.slots;
    this.#picker = new LoadoutPicker(game.portraits, game.menu.loadout, (loadout) => {
      game.sounds.play("select");
      record.update(() => ({ loadout }));
      this.#toldFor = -1;
      this.show(this.#client);
    });
    this.#modes = MODES.map((mode) =>
      tapButton(
        { "data-mode": mode },
        () => this.#choose({ mode }),
        drawing(MODE_ICONS[mode]),
        el("span", { "data-say": `mode.${mode}` }),
      ),
    );
    const modes = el("div", { class: "modes", role: "group", "data-label": "mode" }, ...this.#modes);
    this.#frame.terms.append(modes, this.#level.element);
    find("#lobby").before(el("section", { id: "own-hero", class: "card room-only" }, this.#picker.element));
    // A toy may have been put on or taken off, with its power.
    game.modelSlots.addEventListener("change", () => {
      if (!this.#client || withPower(this.#picker.loadout).power === this.#toldPower) return;
      this.#toldFor = -1;
      this.#tellLoadout(this.#client);
    });
    game.flow.addEventListener("phase", () => queueMicrotask(() => this.#present()));
  }

  /** @param {InRoom} [client] */
  show(client) {
    const entered = client && !this.#client;
    const left = this.#client && !client;
    this.#client = client;
    this.#frame.show(client);
    if (left) this.#leave();
    if (!client) return;
    if (entered) this.#enter(client);
    this.#showChoices(client);
    this.#tellLoadout(client);
    this.#present();
  }

  /** @param {InRoom} client */
  async #enter({ room, match, hosting }) {
    const { menu, modelSlots, career } = this.#game;
    this.#ownMode = menu.mode;
    this.#picker.loadout = record.data.loadout;
    this.#toldFor = -1;
    if (hosting && !match && room.members.length === 1) this.#choose({ mode: menu.mode });
    if (!room.turn) modelSlots.load(CHOICES.flatMap(optionsFor).map(slotOf));
    this.#levels = (await career.standing()).levels;
    this.show(this.#client);
  }

  #leave() {
    const { menu, flow } = this.#game;
    menu.mode = this.#ownMode ?? menu.mode;
    this.#shownMode = "";
    if (flow.phase === "menu") menu.open("character");
  }

  /** @param {InRoom} client */
  #showChoices({ room: { choices }, hosting }) {
    const mode = MODES.find((one) => one === choices.mode) ?? MODES[0];
    const level = Number(choices.level);
    // Night Shift so loads before the run that needs it.
    if (mode !== this.#shownMode) this.#game.menu.mode = this.#shownMode = mode;
    for (const [index, button] of this.#modes.entries()) {
      mark(button, "aria-pressed", MODES[index] === mode);
      button.disabled = !hosting;
    }
    // A host may choose the levels that they have opened.
    const levels = hosting
      ? Array.from({ length: Math.max(level, this.#levels) }, (_, at) => at + 1)
      : [level];
    const options = levels.map((one) => ({
      value: String(one),
      name: () => say("party.levelOf", { level: one }),
    }));
    this.#level.show(options, String(level));
    this.#level.element.hidden = mode !== "night" || levels.at(-1) === 1;
  }

  /** @param {InRoom} client */
  #tellLoadout(client) {
    const { room, you, status } = client;
    const own = ownSlot(room, you);
    find("#own-hero").hidden = !own;
    find("#own-hero").inert = Boolean(room.turn);
    const slot = own && status === "connected" && !room.turn ? room.slots.indexOf(own) : -1;
    if (slot >= 0 && slot !== this.#toldFor) {
      const loadout = withPower(this.#picker.loadout);
      this.#toldPower = loadout.power;
      client.send({ kind: "pick", slot, picks: { power: "", ...loadout } });
    }
    this.#toldFor = slot;
  }

  #present() {
    const { flow, world } = this.#game;
    if (this.#client && flow.phase === "menu" && !flow.starting) world.present(this.#picker.loadout, true);
  }

  /** @param {Choices} choices */
  #choose(choices) {
    this.#client?.send({ kind: "choose", choices });
  }
}
