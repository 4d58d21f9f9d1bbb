import { giftWords } from "../../../gift.js";
import { ENEMY_ROW } from "../../../layouts.js";

/** @import { EnemyLook } from "../../../protocol.js" */

/** @type {Record<string, string>} */
const DESK_PICTURES = {
  train: "prop:train",
  marbles: "desk:marble",
  "paper-planes": "desk:paper-plane",
  dominoes: "desk:domino",
};

/** @param {EnemyLook} type one that Classic lacks, and that has a figure of its own */
const isNew = ({ name, slot, modes }) => !modes.includes("classic") && slot === `enemy:${name}`;

/**
 * Chooses the news: a run's gift and twist, each new enemy, and the big events.
 * @param {import("./news.js").News} news
 * @returns {import("../../../modes/layer.js").Layer}
 */
export function announcer(news) {
  /** @type {(EnemyLook | undefined)[]} by kind, those that are still to be introduced */
  let strangers = [];
  /** @type {import("../../../protocol.js").Loadout} */
  let loadout;
  return {
    begin({ catalogue, setup }) {
      strangers = catalogue.enemies.map((type) => (isNew(type) ? type : undefined));
      loadout = setup;
      news.clear();
    },
    take({ cut, state, arrays: { enemies }, time }) {
      // Continue or a seek introduces nothing again.
      if (cut && state.survived > 0) strangers = [];
      else if (cut) {
        const gift = state.gift?.id;
        if (gift)
          news.add({ tone: "good", shows: loadout.hero, id: gift, words: () => giftWords(loadout, gift) });
        for (const id of state.twists.slice(-1)) news.add({ tone: "enemy", shows: "prop:lamp", id });
      }
      for (let row = 0; row < enemies.length; row += ENEMY_ROW.stride) {
        const kind = enemies[row + ENEMY_ROW.kind];
        const stranger = strangers[kind];
        if (!stranger) continue;
        strangers[kind] = undefined;
        news.add({ tone: "enemy", shows: stranger.slot, id: stranger.name });
      }
      news.show(time);
    },
    onEvent(event, { bosses }) {
      if (event.kind === "boss") news.add({ tone: "boss", shows: `boss:${event.id}`, id: event.id });
      if (event.kind === "furious" && bosses[0])
        news.add({ tone: "boss", shows: `boss:${bosses[0].id}`, id: "furious" });
      if (event.kind === "announce")
        news.add({ tone: "desk", shows: DESK_PICTURES[event.id] ?? "desk:pencil", id: event.id });
      if (event.kind === "evolve") news.add({ tone: "good", shows: event.id, id: event.id });
      if (event.kind === "golden" || event.kind === "capsule")
        news.add({ tone: "good", shows: "desk:capsule", id: event.kind });
    },
  };
}
