import { onTap } from "../../../../kit/input/tap.js";
import { mayFlash } from "../../../../kit/settings/settings.js";
import { el, fill, find, mark, write } from "../../../../kit/ui/dom.js";
import { drawing } from "../../../../kit/ui/icons.js";
import { onLanguage, say } from "../../../../kit/words/language.js";
import { catalogue, setupOf } from "../../../catalogue.js";
import { grouped } from "../../../ui/format.js";
import { picture } from "../../../ui/pictures.js";
import { News } from "./news.js";

/** @import { Frame } from "../../../catalogue.js" */
/** @import { Event, State } from "../../../protocol.js" */

const MOST_BOSSES = 3;
const AGAIN = '<path d="M20 12a8 8 0 1 1-2.6-5.9M20 3.5v5h-5"/>';
/** @type {Record<string, string>} */
const DESK_PICTURES = {
  train: "prop:train",
  marbles: "desk:marble",
  "paper-planes": "desk:paper-plane",
  dominoes: "desk:domino",
};
/** Those that Classic lacks, and that have a figure of their own. */
const NEW_KINDS = catalogue.enemies.flatMap(({ name, slot, modes }, kind) =>
  !modes.includes("classic") && slot === `enemy:${name}` ? kind : [],
);

/** What Night Shift adds to the HUD: the score, the trinkets, the bosses' bars, the news and the reroll. */
export class NightHud {
  #score = el("b");
  #multiplier = el("span");
  #goal = el("span", { id: "night-goal" });
  #rerolls = el("span");
  #reroll = el("button", { id: "reroll", type: "button" }, drawing(AGAIN), el("kbd", {}, "R"), this.#rerolls);
  #bars = Array.from({ length: MOST_BOSSES }, () => {
    const name = el("b");
    return {
      name,
      bar: el("div", { class: "boss", role: "meter", hidden: "" }, name, el("div", { class: "bar" })),
    };
  });
  /** The gift, and then the trinkets. */
  #pockets = Array.from({ length: 1 + catalogue.night.pockets }, () => {
    const canvas = el("canvas", { width: 96, height: 96 });
    return { id: "", canvas, item: el("li", {}, canvas) };
  });
  /** @type {Set<number>} the kinds of enemy that are still to be introduced */
  #strangers = new Set();
  #hero = "";
  /** @type {State | undefined} */
  #state;
  #news;
  #portraits;

  /**
   * @param {import("../../../../kit/models/portrait.js").Portraits} portraits
   * @param {(stamp: number) => void} onReroll
   */
  constructor(portraits, onReroll) {
    this.#portraits = portraits;
    this.#news = new News(portraits);
    const pockets = el(
      "ul",
      { id: "pockets", "data-label": "trinkets" },
      ...this.#pockets.map(({ item }) => item),
    );
    find("#streak").after(pockets);
    find("#survive").after(this.#goal);
    find("#wave").after(el("p", { id: "points", class: "pill" }, this.#score, " ", this.#multiplier));
    find("#banner").before(
      el("div", { id: "headlines" }, ...this.#bars.map(({ bar }) => bar), this.#news.element),
    );
    find("#offer h2").after(this.#reroll);
    onTap(this.#reroll, ({ timeStamp }) => onReroll(timeStamp));
    onLanguage(() => this.#state && this.#show(this.#state));
  }

  /** @param {Frame} frame */
  take({ config, state, arrays, events, time }) {
    if (config) {
      this.#hero = setupOf(config).hero;
      const fresh = state.survived === 0;
      this.#strangers = new Set(fresh ? NEW_KINDS : []);
      this.#news.clear();
      if (state.gift && fresh) this.#news.add({ tone: "good", shows: this.#hero, id: state.gift.id });
      for (const id of fresh ? state.twists.slice(-1) : [])
        this.#news.add({ tone: "enemy", shows: "prop:lamp", id });
    }
    for (let row = 3; row < arrays.enemies.length; row += 4) {
      const kind = arrays.enemies[row];
      if (!this.#strangers.delete(kind)) continue;
      const { name, slot } = catalogue.enemies[kind];
      this.#news.add({ tone: "enemy", shows: slot, id: name });
    }
    this.#show(state);
    for (const event of events) this.#hear(event, state);
    this.#news.show(time);
  }

  /**
   * @param {Event} event
   * @param {State} state
   */
  #hear(event, { bosses }) {
    const news = this.#news;
    if (event.kind === "boss") news.add({ tone: "boss", shows: `boss:${event.id}`, id: event.id });
    if (event.kind === "furious" && bosses[0])
      news.add({ tone: "boss", shows: `boss:${bosses[0].id}`, id: "furious" });
    if (event.kind === "announce")
      news.add({ tone: "desk", shows: DESK_PICTURES[event.id] ?? "desk:pencil", id: event.id });
    if (event.kind === "evolve") news.add({ tone: "good", shows: event.id, id: event.id });
    if (event.kind === "golden" || event.kind === "capsule")
      news.add({ tone: "good", shows: "desk:capsule", id: event.kind });
    if (event.kind === "perk" && mayFlash()) {
      const item = this.#pockets.find(({ id }) => id === event.id)?.item;
      if (item?.getAnimations().length === 0) item.animate({ scale: [1.35, 1] }, 300);
    }
  }

  /** @param {State} state */
  #show(state) {
    const { score, multiplier, rerolls, bosses, gift, trinkets, phase } = state;
    this.#state = state;
    write(this.#score, grouped(score));
    write(this.#multiplier, `×${multiplier}`);
    const goal =
      phase === "playing" ? (bosses.some(({ furious }) => furious) ? "furious" : "playing") : phase;
    write(this.#goal, say(`goal.${goal}`));
    write(this.#rerolls, say("reroll", { left: rerolls }));
    // The first choice, of an orbit weapon, cannot be rerolled.
    this.#reroll.toggleAttribute("hidden", rerolls === 0 || !state.weapons.orbit);

    for (const [index, { name, bar }] of this.#bars.entries()) {
      const boss = bosses[index];
      bar.toggleAttribute("hidden", !boss);
      if (!boss) continue;
      write(name, say(boss.id));
      fill(bar, boss.hp / boss.maxHp);
      mark(bar, "aria-label", say(boss.id));
      mark(bar, "aria-valuenow", Math.ceil((100 * boss.hp) / boss.maxHp));
    }
    for (const [index, pocket] of this.#pockets.entries()) {
      const held = index ? trinkets[index - 1] : gift;
      pocket.id = held?.id ?? "";
      if (held) picture(this.#portraits, index ? held.id : this.#hero, pocket.canvas);
      mark(pocket.item, "title", held ? say(held.id) : "");
      fill(pocket.item, held?.charge ?? 0);
    }
  }
}
