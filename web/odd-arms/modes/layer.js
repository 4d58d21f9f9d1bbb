/** @import { Frame } from "../catalogue.js" */
/** @import { Catalogue, Event, Setup, State } from "../protocol.js" */
/** @import { Battle, Seat } from "../scene/battle.js" */

/**
 * The run on screen, which may be of an older edition, or tuned.
 * @typedef {{setup: Setup, catalogue: Catalogue}} Run
 */

/**
 * One job in the scene or the HUD. It shows lasting things from the frames, and uses events only for what passes,
 * so that it is complete after Continue or a seek.
 * @typedef {object} Layer
 * @property {(run: Run) => void} [begin] at each cut: a new run, Continue or a seek
 * @property {(frame: Frame) => void} [take] for each frame from the rules
 * @property {(event: Event, state: State) => void} [onEvent] once every layer has taken the event's frame
 * @property {(moment: import("../scene/battle.js").Moment) => void} [draw] for each picture, in the scene only
 */

/**
 * Who a scene is about: one hero, or a party.
 * @typedef {object} Cast
 * @property {Layer[]} heroes their figures, and the camera that follows them
 * @property {(make: (seat: Seat) => Layer[]) => Layer[]} each makes layers that every hero has its own of
 */

/**
 * @typedef {object} Mode
 * @property {(battle: Battle, cast?: Cast) => Layer[]} scene makes its layers, in drawing order
 * @property {Layer[]} hud
 * @property {import("../scene/desk/diorama.js").Lighting} [lighting] in place of the day's
 */

/** @type {(battle: Battle, heroes: Layer[]) => Cast} */
export const alone = (battle, heroes) => ({ heroes, each: (make) => make(battle) });

/** @param {Frame} cut */
export const runOf = ({ config, catalogue }) =>
  /** @type {Run} */ (/** @type {unknown} */ ({ setup: config?.setup, catalogue }));

/**
 * Hands one frame to a list of layers.
 * @param {Layer[]} layers
 * @param {Frame} frame
 */
export function feed(layers, frame) {
  if (frame.cut) {
    const run = runOf(frame);
    for (const layer of layers) layer.begin?.(run);
  }
  for (const layer of layers) layer.take?.(frame);
  for (const event of frame.events) for (const layer of layers) layer.onEvent?.(event, frame.state);
}
