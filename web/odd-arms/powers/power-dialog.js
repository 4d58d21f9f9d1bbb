import "./power-dialog.css";
import "./words/dialog/index.js";
import { mayFlash } from "../../kit/settings/settings.js";
import { el, fill, mark, writeChildren } from "../../kit/ui/dom.js";
import { drawing } from "../../kit/ui/icons.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { iconButton } from "../../toys/pad/icons.js";
import { shortened } from "../../toys/shelf/shelf.js";
import { nameInput } from "../../toys/ui/controls.js";
import { catalogue, slotOf } from "../catalogue.js";
import { partsOf, powerWords } from "../gift.js";
import { DemoScene } from "./demo-scene.js";
import { sentence } from "./sentence.js";
import { tile } from "./tiles.js";

/** @import { Loadout, State } from "../protocol.js" */

const TICK = '<path d="M4 12.5l5.5 5.5L20 6.5"/>';
const TRIGGERS = Object.keys(catalogue.powers.triggers);
const EFFECTS = catalogue.powers.effects;
/** A trigger that is waited for so many seconds has a second star, and a third. */
const STARS_FROM = [0, 6, 10];

/** @type {Record<string, ((state: State) => number) | undefined>} the effects that fill something up */
const GAUGES = {
  heal: ({ hero }) => hero.hp / hero.maxHp,
  charge: ({ energy }) => energy / catalogue.nova.energy,
};

const anyOf = (/** @type {string[]} */ ids) => ids[Math.floor(Math.random() * ids.length)];

/** Where a toy gets its power: a picture for when, a picture for what, and a name. */
export class PowerDialog {
  #dialog = el("dialog", { id: "power", class: "covering", "data-label": "power.invent" });
  #form = el("form");
  #sentence = el("div", { class: "sentence", "aria-live": "polite" });
  #stars = el("p", { class: "stars", role: "img" });
  #gauge = el("span", { class: "bar" });
  #meter = el("p", { class: "gauge" });
  #name = nameInput();
  #remove = iconButton("clear", "power.remove", () => this.#keep(undefined));
  /** @type {{toy: string, loadout: Loadout} | undefined} */
  #subject;
  #game;
  #toys;
  #scene;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("../../toys/shelf/own-toys.js").OwnToys} toys
   */
  constructor(game, toys) {
    this.#game = game;
    this.#toys = toys;
    this.#scene = new DemoScene(game, (frame) => this.#follow(frame));
    game.sounds.include("powers");
    this.#name.dataset.label = "power.name";
    this.#form.append(
      el(
        "header",
        {},
        iconButton("close", "back", () => this.#dialog.close()),
        el("h2", { "data-say": "power.invent" }),
        iconButton("dice", "power.surprise", () => this.#choose(anyOf(TRIGGERS), anyOf(EFFECTS))),
      ),
      el(
        "div",
        { class: "demo" },
        this.#scene.canvas,
        this.#stars,
        this.#meter,
        el("p", { class: "note", "data-say": "power.atNight" }),
      ),
      this.#sentence,
      tiles("when", TRIGGERS),
      tiles("then", EFFECTS),
      el(
        "footer",
        {},
        this.#name,
        this.#remove,
        el("button", { class: "primary" }, drawing(TICK), el("span", { "data-say": "power.keep" })),
      ),
    );
    this.#dialog.append(this.#form);
    document.body.append(this.#dialog);

    // A tile that is already chosen shows its power again.
    this.#form.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "radio") this.#show();
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#keep({ id: this.#id, name: shortened(this.#name.value) });
    });
    this.#dialog.addEventListener("close", () => this.#scene.show());
    onLanguage(() => this.#dialog.open && this.#write());
  }

  /**
   * @param {string} toy the id of one that the loadout's hero wears
   * @param {Loadout} loadout
   */
  open(toy, loadout) {
    if (this.#dialog.open) return;
    const power = this.#toys.shelf.get(toy)?.power;
    const { trigger = TRIGGERS[0], effect = EFFECTS[0] } = (power && partsOf(power.id)) ?? {};
    const { hero, returning, shooter } = loadout;
    this.#subject = { toy, loadout: { hero, returning, shooter } };
    this.#game.modelSlots.load([returning, shooter].map(slotOf));
    this.#name.value = power?.name ?? "";
    this.#remove.hidden = !power;
    this.#dialog.showModal();
    this.#choose(trigger, effect);
  }

  get #id() {
    return `${this.#radios("when").value}:${this.#radios("then").value}`;
  }

  #radios = (/** @type {string} */ name) =>
    /** @type {RadioNodeList} */ (this.#form.elements.namedItem(name));

  /** @type {(trigger: string, effect: string) => void} */
  #choose(trigger, effect) {
    this.#radios("when").value = trigger;
    this.#radios("then").value = effect;
    this.#show();
  }

  async #show() {
    const power = this.#id;
    this.#write();
    this.#game.sounds.play("select");
    const demo = await this.#game.rules.ask("demo", { loadout: { ...this.#subject?.loadout, power } });
    if (this.#dialog.open && power === this.#id) this.#scene.show(demo);
  }

  #write() {
    const { seconds } = catalogue.powers.triggers[this.#radios("when").value];
    const stars = STARS_FROM.filter((least) => seconds >= least).length;
    writeChildren(this.#sentence, sentence({ id: this.#id }) ?? "");
    this.#stars.replaceChildren(
      ...STARS_FROM.map((_, place) => el("i", place < stars ? { class: "lit" } : {})),
    );
    mark(this.#stars, "aria-label", say("power.strength", { stars, most: STARS_FROM.length }));
    const effect = this.#radios("then").value;
    this.#meter.replaceChildren(...(GAUGES[effect] ? [tile(effect), this.#gauge] : []));
    this.#name.placeholder = powerWords(this.#id).name;
  }

  /**
   * The sentence is read out in pictures, in step with the scene.
   * @param {import("../catalogue.js").Frame} frame
   */
  #follow({ state, events }) {
    fill(this.#gauge, GAUGES[this.#radios("then").value]?.(state) ?? 0);
    if (!mayFlash() || !events.some(({ kind }) => kind === "perk")) return;
    for (const [place, half] of this.#sentence.querySelectorAll("span").entries())
      half.animate({ scale: [1, 1.1, 1] }, { duration: 260, delay: 120 * place });
  }

  /** @param {import("../../toys/shelf/worn.js").Power | undefined} power */
  #keep(power) {
    const { flow, menu } = this.#game;
    if (this.#subject) this.#toys.change(this.#subject.toy, { power });
    // Or else the very next run would be without it.
    if (power && flow.phase === "menu") menu.mode = "night";
    this.#dialog.close();
  }
}

/**
 * @param {"when" | "then"} name
 * @param {string[]} ids
 */
function tiles(name, ids) {
  const labels = ids.map((id) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, value: id }),
      tile(id),
      el("span", { "data-say": `tile.${id}` }),
    ),
  );
  return el("div", { class: `tiles ${name}`, role: "radiogroup", "data-label": `power.${name}` }, ...labels);
}
