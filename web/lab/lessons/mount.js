import { find } from "../../kit/ui/dom.js";
import { addWords, onLanguage, say } from "../../kit/words/language.js";
import { ignoreAbort } from "../stage/game-frame.js";
import { Check } from "./check.js";
import { LESSONS, requestOf } from "./lessons.js";
import { Panel } from "./panel.js";
import { Stars } from "./stars.js";
import en from "./words/en.js";
import uk from "./words/uk.js";
import "./lessons.css";

/** @import { Lesson } from "./lessons.js" */

/**
 * The lesson on show is that of the bot in the editor.
 * @param {import("../lab.js").Lab} lab
 * @param {Parameters<Check["play"]>[0] & {stage: {skipToEnd(): void}}} parts
 */
export function mountLessons(lab, parts) {
  addWords({ en, uk });
  const stars = new Stars();
  const panel = new Panel(find("#lessons"), stars, { open, restart, check: begin, watch });
  /** @type {Check | undefined} */
  let check;
  const current = () => LESSONS.find(({ id, game }) => id === lab.bot.lesson && game === lab.game);
  const show = () => panel.show(current(), check);

  /** @param {Lesson} lesson */
  function startOf({ id, number, game, source }) {
    return { lesson: id, game, source, name: `${number}. ${say(`${id}.title`)}` };
  }

  /** @param {Lesson} lesson */
  function open(lesson) {
    if (lesson !== current()) lab.openLesson(startOf(lesson));
  }

  /** @param {Lesson} lesson whose earlier text stays among the saved bots */
  function restart(lesson) {
    lab.open(lab.library.draft(startOf(lesson)));
  }

  /** @param {Lesson} lesson */
  async function begin(lesson) {
    if (check && !check.done) return;
    lab.stop();
    const own = new Check(lesson, lab.source);
    check = own;
    show();
    try {
      await own.play(parts, show).catch(ignoreAbort);
    } finally {
      if (check === own) stop();
    }
    if (!own.done) return;
    stars.keep(lesson.id, own.weakest.stars);
    watch(own, own.weakest);
  }

  /** A check that is over stays on show. */
  function stop() {
    check?.stop();
    if (!check?.done) check = undefined;
    show();
  }

  /**
   * @param {Check} checked
   * @param {import("./check.js").Game} game
   */
  function watch({ lesson, source }, { seed, failed }) {
    // Run then plays that seed too, while the bot is being mended.
    lab.request = requestOf(lesson, seed);
    lab.run(lab.request, source);
    if (failed) parts.stage.skipToEnd();
  }

  lab.on("bot", () => {
    stop();
    check = undefined;
    const lesson = current();
    if (lesson) lab.request = requestOf(lesson);
    show();
  });
  lab.on("run", stop);
  lab.on("stop", stop);
  stars.store.watch(show);
  onLanguage(show);
}
