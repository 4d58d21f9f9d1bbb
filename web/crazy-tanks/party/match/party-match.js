import { find } from "../../../kit/ui/dom.js";
import { onLanguage } from "../../../kit/words/language.js";
import { PartyScene } from "../scene/party-scene.js";
import { withAwards } from "./awards.js";
import { CrateDrop, givers } from "./crate-drop.js";
import { HandOver, sharesVolley } from "./hand-over.js";
import { Marks } from "./marks.js";
import "../words.js";
import "../emblems.css";
import "./hand-over.css";
import "./party-match.css";

/** @import { Frame, Happening, State } from "../../catalogue.js" */

/** All that a party adds to a match, on one device, in a room or in a replay. */
export class PartyMatch {
  withAwards = withAwards;
  #marks = new Marks();
  /** Where a match is carried on, the map could show a turn that is half played. */
  #resumedTurn = "";
  #rules;
  #drop;
  #offers;
  #handOver;

  /**
   * @param {object} game
   * @param {import("../../../kit/rules/rules.js").Rules<State, Happening>} game.rules
   * @param {import("../../../kit/session/flow.js").Flow<State, Happening>} game.flow
   * @param {import("../../scene/world.js").World} game.world
   * @param {(state: State) => void} game.onCover wipes what a private turn has left on screen
   */
  constructor({ rules, flow, world, onCover }) {
    this.#rules = rules;
    world.party = new PartyScene(world);
    const interrupt = (/** @type {HTMLDialogElement} */ dialog) => flow.interrupt(dialog);
    const send = (/** @type {number[]} */ ...[seat, x, y]) => rules.send("drop", { seat, x, y });
    this.#drop = new CrateDrop(world.heightMap, { interrupt, send });
    this.#offers = { hud: this.#drop.offer(), handOver: this.#drop.offer() };
    find("#hud").append(this.#offers.hud);
    this.#handOver = new HandOver({ interrupt, onCover }, this.#offers.handOver);
    flow.addEventListener("phase", () => {
      if (flow.phase === "battle" || flow.phase === "paused") return;
      this.#handOver.close();
      this.#drop.close();
    });
    onLanguage(() => rules.current && this.#handOver.write(rules.current.state));
  }

  /** Whether the island is hidden, and need not be drawn. */
  get covered() {
    return this.#handOver.covers;
  }

  /** @param {Frame} frame of any match, so that one without a party clears the last one's marks */
  take(frame) {
    const { state, config, ticks } = frame;
    const turn = `${state.round} ${state.seat} ${state.phase === "reveal"}`;
    if (config) {
      this.#marks.begin(state);
      this.#resumedTurn = ticks > 0 ? turn : "";
    }
    this.#marks.draw(state);
    this.#drop.take(state);
    this.#handOver.take(frame, this.#rules.session.pausable);
    const mayGive = state.party && givers(state).length > 0;
    // Where people keep secrets from each other, the map would show where the one who is aiming has gone.
    this.#offers.hud.hidden = !mayGive || sharesVolley(state);
    this.#offers.handOver.hidden = !mayGive || turn === this.#resumedTurn;
  }
}
