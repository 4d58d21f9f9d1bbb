import { facts } from "virtual:sandbox";
import { el, find } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { MOST_LINES, Printout } from "./printout.js";

const REDRAW_MS = 120;

/** What the bot has printed up to the moment on screen, or all of it once it has made a mistake. */
export class Console {
  #lab;
  #panel = find("#console");
  #tab = find("#console-tab");
  #printout = new Printout();
  #ticks = 0;
  #failed = false;
  /** Of the decisions that printed, how many are drawn. */
  #drawn = 0;
  #due = false;
  #introduced = false;

  /** @param {import("../lab.js").Lab} lab */
  constructor(lab) {
    this.#lab = lab;
    lab.on("run", () => this.#clear());
    lab.on("bot", () => this.#clear());
    lab.on("batch", ({ decisions, mistake }) => {
      this.#printout.add(decisions);
      this.#failed = Boolean(mistake && mistake.cause !== "stopped");
      this.#drawSoon();
    });
    lab.on("panel", (panel) => {
      if (panel !== "console") return;
      this.#tab.classList.remove("news");
      this.#draw();
    });
    onLanguage(() => this.#draw());
  }

  /** @param {number} ticks of the moment on screen */
  follow(ticks) {
    this.#ticks = ticks;
    this.#drawSoon();
  }

  get #count() {
    return this.#printout.countAt(this.#failed ? Number.POSITIVE_INFINITY : this.#ticks);
  }

  #clear() {
    [this.#printout, this.#ticks, this.#failed] = [new Printout(), 0, false];
    this.#tab.classList.remove("news");
    this.#draw();
  }

  #drawSoon() {
    if (this.#due) return;
    this.#due = true;
    setTimeout(() => {
      this.#due = false;
      if (this.#count === this.#drawn) return;
      if (!this.#panel.hidden) this.#draw();
      // The first print shows where prints go, unless that would hide a lesson.
      else if (!this.#introduced && !this.#lab.bot.lesson) this.#lab.show("console");
      else this.#tab.classList.add("news");
      this.#introduced = true;
    }, REDRAW_MS);
  }

  #draw() {
    const panel = this.#panel;
    const following = panel.scrollHeight - panel.scrollTop - panel.clientHeight < 30;
    this.#drawn = this.#count;
    const { lines, more } = this.#printout.lastLines(this.#drawn);
    const { rate } = facts[this.#lab.game];
    const rows = lines.map(({ tick, text }) => el("div", { "data-time": (tick / rate).toFixed(1) }, text));
    const note = lines.length === 0 ? say("console.empty") : say("console.cut", { lines: MOST_LINES });
    panel.replaceChildren(
      ...(more || lines.length === 0 ? [el("p", { class: "muted" }, note)] : []),
      el("pre", { translate: "no" }, ...rows),
    );
    if (following) panel.scrollTop = panel.scrollHeight;
  }
}
