import { find } from "../../kit/ui/dom.js";
import { addWords, onLanguage, say } from "../../kit/words/language.js";
import { ignoreAbort } from "../stage/game-frame.js";
import { Panel } from "./panel.js";
import { checksumOf, Results, SEEDS } from "./results.js";
import { contestOf, Trial, withSeed } from "./trial.js";
import en from "./words/en.js";
import uk from "./words/uk.js";
import "./trials.css";

/** @import { Result } from "./results.js" */

/**
 * Try 20 seeds.
 * @param {import("../lab.js").Lab} lab
 * @param {{sandbox: import("../sandbox/sandbox.js").Sandbox, stage: import("../stage/stage.js").Stage}} parts
 */
export function mountTrials(lab, { sandbox, stage }) {
  addWords({ en, uk });
  const results = new Results();
  const panel = new Panel(find("#trials"), { toggle: () => (trial ? stop() : begin()), watch, open });
  /** @type {Trial | undefined} */
  let trial;
  let contest = "";
  const show = () => panel.show(lab.bot, contest, results, trial);

  async function begin() {
    lab.stop();
    const own = new Trial({ sandbox, stage, results }, lab.bot, lab.request);
    trial = own;
    own.onProgress = show;
    own.onMistake = (mistake) => {
      // One that comes later in a game is told when its seed is watched. A changed text has other lines.
      if (mistake.seconds > 0 || lab.source !== own.bot.source) return;
      lab.emit("mistake", mistake);
      own.onMistake = () => {};
    };
    show();
    try {
      await own.play().catch(ignoreAbort);
    } finally {
      if (trial === own) stop();
    }
  }

  function stop() {
    trial?.stop();
    trial = undefined;
    show();
  }

  /**
   * @param {Result} result
   * @param {number} index
   */
  function watch({ checksum, source, games }, index) {
    const text = checksum === checksumOf(lab.source) ? lab.source : (source ?? trial?.bot.source);
    // Run then plays that seed too, while the bot is being mended.
    lab.request = withSeed(lab.request, SEEDS[index]);
    lab.run(lab.request, text);
    if (games[index].failed) stage.skipToEnd();
  }

  /** @param {Result} result */
  function open({ source = "", version = 0 }) {
    const name = `${lab.bot.name} · ${say("trials.version", { number: version })}`;
    lab.open(lab.library.add({ game: lab.game, name, source }));
  }

  lab.on("request", async (request) => {
    const [tried, wanted] = [trial?.request ?? request, request].map((each) =>
      JSON.stringify(withSeed(each, 0)),
    );
    if (tried !== wanted) stop();
    const asked = await contestOf(stage, request).catch(ignoreAbort);
    if (!asked || request !== lab.request || asked === contest) return;
    contest = asked;
    show();
  });
  for (const event of /** @type {const} */ (["run", "stop", "bot"])) lab.on(event, stop);
  lab.on("edit", show);
  onLanguage(show);
}
