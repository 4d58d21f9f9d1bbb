import { button, el, mark, textButton, write, writeChildren } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { LESSONS } from "./lessons.js";
import { prose, starRow } from "./markup.js";
import { Report } from "./report.js";

/** @import { Check, Game } from "./check.js" */
/** @import { Lesson } from "./lessons.js" */

/**
 * @typedef {object} Actions
 * @property {(lesson: Lesson) => void} open
 * @property {(lesson: Lesson) => void} restart
 * @property {(lesson: Lesson) => void} check
 * @property {(check: Check, game: Game) => void} watch
 */

/** The path of ten lessons, and under it the open one or a welcome. */
export class Panel {
  #stars;
  #steps;
  #report;
  #buttons;
  #title = el("h2");
  #text = el("div");
  #goal = el("p", { class: "goal" });
  #hint = el("div", { class: "hint" });
  #page = el("div", { class: "page", tabindex: 0 }, this.#title, this.#text, this.#goal, this.#hint);
  /** @type {Lesson | undefined} */
  #lesson;

  /**
   * @param {HTMLElement} element
   * @param {import("./stars.js").Stars} stars
   * @param {Actions} actions
   */
  constructor(element, stars, actions) {
    this.#stars = stars;
    this.#steps = LESSONS.map((lesson) => button({ "data-game": lesson.game }, () => actions.open(lesson)));
    this.#report = new Report(actions.watch);
    /** @type {(action: (lesson: Lesson) => void) => () => void} */
    const withOpen = (action) => () => this.#lesson && action(this.#lesson);
    this.#buttons = {
      check: textButton("lessons.check", withOpen(actions.check), { class: "primary" }),
      hint: textButton("lessons.hint", () => this.#showHint(Boolean(this.#hint.hidden))),
      next: button({ class: "next" }, () => actions.open(this.#next)),
      restart: textButton("lessons.restart", withOpen(actions.restart), { class: "quiet restart" }),
    };
    const { check, hint, next, restart } = this.#buttons;
    this.#page.append(restart);
    element.append(
      el("nav", { "data-label": "tab.lessons" }, ...this.#steps),
      this.#page,
      el("footer", {}, this.#report.verdict, check, hint, this.#report.games, next),
    );
    this.#showHint(false);
  }

  /**
   * @param {Lesson | undefined} lesson
   * @param {Check | undefined} check
   */
  show(lesson, check) {
    if (lesson !== this.#lesson) {
      this.#showHint(false);
      this.#page.scrollTop = 0;
    }
    this.#lesson = lesson;
    this.#showSteps();
    this.#report.show(check);
    const { check: checking, hint, next, restart } = this.#buttons;
    for (const part of [checking, hint, restart, this.#goal]) part.hidden = !lesson;
    mark(checking, "aria-disabled", check?.done === false);
    next.hidden = Boolean(lesson && !(this.#stars.of(lesson.id) && LESSONS[lesson.number]));
    write(next, lesson ? say("lessons.next") : say("lessons.start", { number: this.#next.number }));
    next.classList.toggle("primary", !lesson);
    write(this.#title, say(`${lesson?.id ?? "lessons"}.title`));
    writeChildren(this.#text, ...prose(say(`${lesson?.id ?? "lessons"}.text`)));
    if (lesson) this.#showTask(lesson);
  }

  /** The one after the open lesson, or else the first that is not passed. */
  get #next() {
    const after = this.#lesson && LESSONS[this.#lesson.number];
    return after ?? LESSONS.find(({ id }) => !this.#stars.of(id)) ?? LESSONS[0];
  }

  #showSteps() {
    for (const [index, step] of this.#steps.entries()) {
      const { id, number } = LESSONS[index];
      const stars = this.#stars.of(id);
      const name = say("lessons.step", { number, title: say(`${id}.title`), stars });
      writeChildren(step, el("b", {}, String(number)), starRow(stars));
      for (const label of ["aria-label", "title"]) mark(step, label, name);
      mark(step, "aria-current", id === this.#lesson?.id && "step");
      step.classList.toggle("passed", stars > 0);
    }
  }

  /** @param {Lesson} lesson */
  #showTask({ id, marks, seconds }) {
    const needs = marks.map((mark, index) =>
      el("span", { class: "need" }, starRow(index + 1, true), String(mark)),
    );
    const goal = el("b", {}, say(`${id}.goal`, { seconds }));
    writeChildren(this.#goal, goal, el("span", {}, ...needs));
    writeChildren(this.#hint, ...prose(say(`${id}.hint`)));
  }

  /** @param {boolean} shown */
  #showHint(shown) {
    this.#hint.hidden = !shown;
    mark(this.#buttons.hint, "aria-expanded", shown);
    if (shown) this.#hint.scrollIntoView({ block: "nearest" });
  }
}
