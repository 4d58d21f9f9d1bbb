import bundle from "virtual:game/odd-arms";
import { find } from "../kit/ui/dom.js";
import { Progress } from "../kit/ui/progress.js";
import { optionsFor, slotOf } from "./catalogue.js";

/** @import { Loadout } from "./protocol.js" */

/** Roughly each one's share of the download. */
const SHARES = { rules: 0.8, models: 0.2 };

const slotsOf = (/** @type {string} */ kind) =>
  Object.keys(bundle.models.slots).filter((slot) => slot.startsWith(kind));

const figuresOf = (/** @type {Loadout} */ { hero, returning, shooter }) =>
  [hero, returning, shooter].map(slotOf);

/** The other props stand round the mat. They spring up when they come. */
const GROUND = ["prop:desk", "prop:mat-frame", "prop:corner-plate"];

/** Fetches the models in the order in which the player meets them, and shows how far play is from ready. */
export class Loading extends Progress {
  /** How far the models of every mode have come, and those of the chosen one. */
  #models = { common: 0, mode: 1 };
  #modelSlots;
  #lineIsFree;

  /**
   * @param {import("../kit/rules/rules-worker.js").RulesWorker} worker
   * @param {import("../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {Loadout} loadout
   */
  constructor(worker, modelSlots, loadout) {
    super(find("#loading"), SHARES);
    this.#modelSlots = modelSlots;
    this.#lineIsFree = worker.arrived;
    worker.onProgress = (fraction) => this.show("rules", fraction);
    modelSlots.load([slotOf(loadout.hero)]).then(() => modelSlots.load(slotsOf("prop")));
    this.forBattle(loadout).then(() => modelSlots.load(optionsFor("orbit").map(slotOf)));
  }

  /**
   * @param {Loadout} loadout
   * @param {boolean} armed
   */
  forTurntable(loadout, armed) {
    this.#modelSlots.load(armed ? figuresOf(loadout) : [slotOf(loadout.hero)]);
  }

  /**
   * What a battle waits for, which comes while Python starts. The orbit weapons have until the first upgrade.
   * @param {...Loadout} loadouts
   */
  async forBattle(...loadouts) {
    await this.#lineIsFree;
    const slots = [...loadouts.flatMap(figuresOf), ...slotsOf("enemy"), ...GROUND];
    await this.#modelSlots.load(slots, (fraction) => this.showModels("common", fraction));
  }

  /**
   * @param {"common" | "mode"} whose
   * @param {number} fraction
   */
  showModels(whose, fraction) {
    this.#models[whose] = fraction;
    this.show("models", Math.min(...Object.values(this.#models)));
  }
}
