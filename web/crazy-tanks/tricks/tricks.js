import "./tricks.css";
import { button, el, find, mark, textButton, write } from "../../kit/ui/dom.js";
import { addWords, say } from "../../kit/words/language.js";
import { catalogue, inHand, trickNumber } from "../catalogue.js";
import { record } from "../record.js";
import { glyph } from "../ui/glyphs.js";
import { islandPicture } from "../ui/island-pictures.js";
import { stars } from "./stars.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";

/** @import { Frame, State } from "../catalogue.js" */

addWords({ "zh-Hans": zh, en, ja, ko });

const STAR_PITCHES = [1, 1.26, 1.5];

/** The trick shots' own screens: their list, the panel above the field, and their part of the result. */
export class Tricks {
  #list = el("dialog", { id: "tricks", class: "sheet", "data-label": "tricks" });
  #panel = { title: el("b"), shots: el("span"), stars: el("span") };
  #shown = "";
  #result = el("div", { id: "trick-result" });
  #play;
  #sounds;

  /**
   * @param {(id: string) => void} play
   * @param {import("../../kit/sound/sounds.js").Sounds} sounds
   */
  constructor(play, sounds) {
    this.#play = play;
    this.#sounds = sounds;
    document.body.append(this.#list);
    find("#armour").append(el("p", { id: "trick" }, ...Object.values(this.#panel)));
    find("#summary").after(this.#result);
  }

  showList() {
    const earned = record.data.stars;
    const buttons = catalogue.tricks.map(({ id, island, ammo }, index) =>
      button(
        { type: "submit", "data-trick": id, "data-ammo": ammo },
        () => this.#play(id),
        islandPicture(island),
        el("i", {}, String(index + 1), glyph(ammo)),
        el("b", { "data-say": `trick.${id}` }),
        stars(earned[id] ?? 0),
      ),
    );
    const close = el("button", { type: "submit", "data-say": "toMenu" });
    this.#list.replaceChildren(
      el("h2", { "data-say": "tricks" }),
      el("p", { "data-say": "tricks.about" }),
      el("form", { method: "dialog", class: "pictures" }, ...buttons, close),
    );
    this.#list.showModal();
    const unsolved = buttons.find((_, index) => !earned[catalogue.tricks[index].id]);
    (unsolved ?? buttons[0]).focus();
  }

  /** @param {State} state */
  draw({ trick }) {
    if (!trick) return;
    const { title, shots, stars: worth } = this.#panel;
    write(title, `${trickNumber(trick.id)}. ${say(`trick.${trick.id}`)}`);
    write(shots, say("trick.shotsLeft", { left: trick.shotsLeft }));
    const shown = `${trick.stars} ${document.documentElement.lang}`;
    if (shown !== this.#shown) worth.replaceChildren(stars(trick.stars));
    this.#shown = shown;
  }

  /** @param {Frame} frame a trick shot's last */
  writeResult({ state: { trick, tanks }, outcome }) {
    if (!trick) return;
    const number = trickNumber(trick.id);
    const won = outcome === "win";
    const forThree = inHand.tricks.find(({ id }) => id === trick.id)?.stars[0] ?? 0;
    write(find("#verdict"), say(`trick.verdict.${trick.stars}`));
    const summary = !won ? trick.failure : trick.stars < 3 ? "better" : "best";
    write(
      find("#summary"),
      say(`trick.summary.${summary}`, { name: say(`trick.${trick.id}`), shots: tanks[0].shots, forThree }),
    );

    const earned = stars(trick.stars);
    for (const [index, pitch] of STAR_PITCHES.slice(0, trick.stars).entries())
      setTimeout(() => this.#sounds.play("star", { pitch }), 300 * (index + 1));
    const next = won ? catalogue.tricks.at(number) : undefined;
    const answers = [
      ...(next ? [textButton("trick.next", () => this.#play(next.id), { class: "primary" })] : []),
      el("button", {
        type: "submit",
        value: "again",
        "data-say": "trick.again",
        class: won ? "" : "primary",
      }),
      el("button", {
        type: "submit",
        value: "menu",
        "data-say": "toMenu",
        class: won && !next ? "primary" : "",
      }),
    ];
    const tip = won ? [] : [el("p", { class: "tip", "data-say": `trick.${trick.id}.tip` })];
    this.#result.replaceChildren(earned, ...tip, el("form", { method: "dialog" }, ...answers));
    mark(this.#result, "data-stars", trick.stars);
  }
}
