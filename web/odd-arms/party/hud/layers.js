import { playersOf, runFor, seatOf, stateFor } from "../seats.js";

/** @import { Layer } from "../../modes/layer.js" */
/** @import { State } from "../../protocol.js" */

/**
 * A mode's own HUD in a party. It shows the page's first player, and the whole party's score and kills.
 * @param {Layer[]} layers
 * @param {import("../roster.js").Roster} roster
 * @returns {Layer}
 */
export function leadHud(layers, roster) {
  /** @type {State} */
  let shown;
  return {
    begin(run) {
      const { lead } = roster;
      for (const layer of layers) layer.begin?.(runFor(run, lead, roster.figureOf(lead)));
    },
    take(frame) {
      const players = playersOf(frame.state);
      const total = (/** @type {"score" | "kills"} */ figure) =>
        players.reduce((sum, player) => sum + player[figure], 0);
      shown = { ...stateFor(frame.state, roster.lead), score: total("score"), kills: total("kills") };
      const own = { ...frame, state: shown };
      for (const layer of layers) layer.take?.(own);
    },
    onEvent(event) {
      // Anyone's evolution is news.
      if (event.kind !== "evolve" && seatOf(event, roster.lead) !== roster.lead) return;
      for (const layer of layers) layer.onEvent?.(event, shown);
    },
  };
}
