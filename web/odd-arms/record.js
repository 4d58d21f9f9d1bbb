import { Store } from "../kit/store.js";
import { catalogue, optionsFor } from "./catalogue.js";

/** @typedef {{survived: number, kills: number}} Best */

/** @type {{loadout: import("./catalogue.js").Loadout, best: Best}} */
const FRESH = { loadout: catalogue.firstLoadout, best: { survived: 0, kills: 0 } };
const CHOICES = /** @type {const} */ (["hero", "returning", "shooter"]);

/** The last loadout and the personal best. */
export const record = new Store("odd-arms", {
  version: 1,
  fresh: FRESH,
  valid: ({ loadout, best }) =>
    CHOICES.every((choice) => optionsFor(choice).includes(loadout[choice])) &&
    [best.survived, best.kills].every(Number.isFinite),
});

/**
 * The longer run is the better one; between wins, the one with more enemies defeated.
 * @param {Best} run
 * @returns {boolean} whether it is a new best
 */
export function enterRun({ survived, kills }) {
  let better = false;
  record.update(({ best }) => {
    better = (survived - best.survived || kills - best.kills) > 0;
    return better ? { best: { survived, kills } } : {};
  });
  return better;
}
