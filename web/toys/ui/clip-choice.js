import { el } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { quoted } from "./controls.js";

/** @import { Figure } from "../figure.js" */
/** @import { Toy } from "../shelf/shelf.js" */

const USES = /** @type {const} */ (["idle", "run"]);

/** Lets the player say which of a model's clips it stands and moves with, and plays the one in hand. */
export class ClipChoice {
  element = el("div", { class: "clips" });
  /** Holds the moving preview while a clip is being chosen. */
  stand = el("div", { hidden: "" });
  #host;
  #selects = USES.map(() => el("select"));
  /** @type {{toy: Toy, figure: Figure} | undefined} */
  #shown;

  /**
   * @param {import("./controls.js").Host} host
   * @param {(clips: Toy["clips"]) => Promise<void>} choose
   */
  constructor(host, choose) {
    this.#host = host;
    for (const [gait, select] of this.#selects.entries()) {
      this.element.append(el("label", {}, el("span", { "data-say": `toy.${USES[gait]}` }), select));
      select.addEventListener("focus", () => this.#play(gait));
      select.addEventListener("change", async () => {
        const [idle, run] = this.#selects.map(({ value }) => Number(value));
        await choose({ idle, run });
        this.#play(gait);
      });
    }
  }

  /**
   * @param {Toy | undefined} toy
   * @param {Figure | undefined} figure
   */
  show(toy, figure) {
    const { names = [], ...chosen } = figure?.clips ?? { idle: -1, run: -1 };
    this.element.hidden = names.length === 0;
    if (figure !== this.#shown?.figure) {
      this.rest();
      for (const [gait, select] of this.#selects.entries()) {
        const labels = [say("toy.noClip"), ...names.map((name, index) => `${index + 1}. ${quoted(name)}`)];
        select.replaceChildren(...labels.map((label, place) => el("option", { value: place - 1 }, label)));
        select.value = String(chosen[USES[gait]]);
      }
    }
    this.#shown = toy && figure && { toy, figure };
  }

  rest() {
    if (!this.stand.hidden) this.#host.preview().show();
    this.stand.hidden = true;
  }

  /** @param {number} gait */
  #play(gait) {
    if (!this.#shown || !this.element.closest("dialog[open]")) return;
    const preview = this.#host.preview();
    this.stand.hidden = false;
    this.stand.replaceChildren(preview.canvas);
    preview.gait = gait;
    preview.show(this.#shown.figure, this.#shown.toy.rotation, { borrowed: true });
  }
}
