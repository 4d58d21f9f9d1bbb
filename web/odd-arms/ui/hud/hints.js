import { watchDevice } from "../../../kit/input/last-device.js";
import { find, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { keyFor } from "../../input/keys.js";
import { ENEMY_ROW } from "../../layouts.js";
import { record } from "../../record.js";
import { binding } from "./binding.js";

/** @import { DeviceKind } from "../../../kit/input/last-device.js" */
/** @import { Frame } from "../../catalogue.js" */

const NEAR = 5;
/** On the run's clock: the least time for which a hint can be read, and the most that it is shown. */
const SECONDS = { least: 1.5, most: 8 };

/**
 * When each thing is first needed, in the order in which they are taught.
 * @type {Record<string, (frame: Frame, novaEnergy: number) => boolean>}
 */
const LESSONS = {
  move: () => true,
  nova: ({ state }, novaEnergy) => state.energy >= novaEnergy,
  dash({ state: { hero }, arrays: { enemies } }) {
    for (let row = 0; row < enemies.length; row += ENEMY_ROW.stride)
      if (Math.hypot(enemies[row + ENEMY_ROW.x] - hero.x, enemies[row + ENEMY_ROW.z] - hero.z) < NEAR)
        return hero.dashWait === 0;
    return false;
  },
};

/** Whoever had finished a run before there were hints needs none. */
function taught() {
  const { taught, best, scores } = record.data;
  return taught ?? (best.survived > 0 || Object.keys(scores).length > 0 ? Object.keys(LESSONS) : []);
}

/** One short hint each for moving, the dash and the nova. Each is shown once, unless the player finds it out first. */
export class Hints {
  /** @type {string[]} */
  #left = [];
  /** @type {{lesson: string, since: number, done: boolean} | undefined} */
  #shown;
  #novaEnergy = 0;
  /** @type {DeviceKind} */
  #device = "keys";
  #element = find("#hint");
  #show = binding((/** @type {string | undefined} */ lesson, /** @type {DeviceKind} */ device) => {
    this.#element.hidden = !lesson;
    const actions = lesson === "move" ? ["up", "left", "down", "right"] : [lesson ?? ""];
    const keys = keyFor(device === "pad" ? "pad0" : "keys", ...actions);
    if (lesson)
      write(
        this.#element,
        say(`hint.${lesson}.${device === "pad" && lesson !== "move" ? "keys" : device}`, { keys }),
      );
  });
  /** Over the cards, where it takes their title's place, it covers no more of the battle than they do. */
  #place = binding((/** @type {boolean} */ cards) =>
    (cards ? this.#title : this.#stick).before(this.#element),
  );
  #title = find("#offer h2");
  #stick = find("#stick");
  #isOwn;

  /** @param {() => boolean} isOwn whether one person at this screen plays the run */
  constructor(isOwn) {
    this.#isOwn = isOwn;
    watchDevice((kind) => {
      this.#device = kind;
    });
  }

  /** @param {import("../../modes/layer.js").Run} run */
  begin({ catalogue }) {
    this.#novaEnergy = catalogue.nova.energy;
    this.#left = this.#isOwn() ? Object.keys(LESSONS).filter((lesson) => !taught().includes(lesson)) : [];
    this.#shown = undefined;
  }

  /** @param {Frame} frame */
  take(frame) {
    const { survived, hero, offer } = frame.state;
    if (hero.moving > 0) this.#learn("move");
    const shown = this.#shown;
    if (shown && survived - shown.since >= (shown.done ? SECONDS.least : SECONDS.most)) {
      this.#learn(shown.lesson);
      this.#shown = undefined;
    }
    const lesson =
      this.#shown || hero.down
        ? undefined
        : this.#left.find((each) => LESSONS[each](frame, this.#novaEnergy));
    if (lesson) this.#shown = { lesson, since: survived, done: false };
    this.#place(offer.length > 0);
    this.#show(this.#shown?.lesson, this.#device);
  }

  /** @param {import("../../protocol.js").Event} event */
  onEvent({ kind }) {
    this.#learn(kind);
  }

  /** @param {string} lesson */
  #learn(lesson) {
    if (!this.#left.includes(lesson)) return;
    this.#left = this.#left.filter((other) => other !== lesson);
    if (this.#shown?.lesson === lesson) this.#shown.done = true;
    record.update(() => ({ taught: [...new Set([...taught(), lesson])] }));
  }
}
