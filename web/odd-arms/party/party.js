// What a page needs to show a party, which it loads when it first meets one.
import { ready as simplifierReady } from "../../kit/models/simplify.js";
import { Corners } from "./hud/corners.js";
import { leadHud } from "./hud/layers.js";
import { Roster } from "./roster.js";
import { partyScene } from "./scene/layers.js";
import "./words/index.js";
import "./styles/party.css";

/** @import { Mode } from "../modes/layer.js" */

export class Party {
  /** @type {Map<Mode, Mode>} */
  #modes = new Map();
  #corners;
  #game;

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.roster = new Roster(game.rules);
    this.#corners = new Corners(game.portraits, this.roster, game.rules);
  }

  async load() {
    const { modelSlots, sounds } = this.#game;
    sounds.include("party");
    // The badges are lettered once.
    const lettering = document.fonts.load("40px Anton", "1234").catch(() => {});
    await Promise.all([simplifierReady, lettering, modelSlots.require(modelSlots.slotsOf("party"))]);
  }

  /**
   * @param {Mode} solo
   * @returns {Mode} the same mode, for a party
   */
  modeOf(solo) {
    const { roster } = this;
    const mode = this.#modes.get(solo) ?? {
      lighting: solo.lighting,
      scene: (battle) => partyScene(battle, solo.scene, roster, () => this.#corners.clear),
      hud: [leadHud(solo.hud, roster), this.#corners],
    };
    this.#modes.set(solo, mode);
    return mode;
  }
}
