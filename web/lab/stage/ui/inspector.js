import { el, write } from "../../../kit/ui/dom.js";
import { onLanguage, say } from "../../../kit/words/language.js";
import { preciseTime } from "./figures.js";
import { Tree } from "./tree.js";

/** @import { BotCommand } from "../../types.js" */

/** While the game plays, faster numbers could not be read. */
const REST_MS = 200;
const MOST_COMMANDS = 12;

/**
 * Shows what the bot saw at the decision on screen, and what it answered.
 * @param {HTMLElement} panel
 * @param {import("../stage.js").Stage} stage
 */
export function mountInspector(panel, stage) {
  const [when, commands] = [el("h3"), el("code", { translate: "no" })];
  const tree = new Tree("view");
  const heading = el("h3", {}, el("span", { "data-say": "inspector.saw" }), " ", el("code", {}, "view"));
  panel.append(el("header", {}, when, " ", commands), heading, tree.element);

  let [busy, shown] = [false, ""];
  const refresh = async () => {
    const { state, decision, rate } = stage.moment;
    const wanted = `${stage.showings} ${state} ${decision?.tick}`;
    if (busy || wanted === shown || !panel.offsetParent) return;
    busy = true;
    const seen = await stage.view();
    shown = wanted;
    if (seen) {
      const time = preciseTime(seen.tick / rate);
      const asked = seen.failed ? "failed" : seen.decision ? "answered" : "notAsked";
      write(when, say(`inspector.${asked}`, { time }));
      write(commands, seen.decision && !seen.failed ? spelt(seen.decision.commands) : "");
      tree.show(seen.view);
    }
    if (!stage.paused) await new Promise((resolve) => setTimeout(resolve, REST_MS));
    busy = false;
    refresh();
  };
  stage.addEventListener("moment", refresh);
  new ResizeObserver(refresh).observe(panel);
  onLanguage(() => {
    shown = "";
    refresh();
  });
}

/**
 * As the bot's own code would write them.
 * @param {BotCommand[]} commands
 */
export function spelt(commands) {
  const calls = commands.slice(0, MOST_COMMANDS).map(([name, x, y]) => {
    const values = y ? [x, y] : x ? [x] : [];
    return `Command(${[JSON.stringify(name), ...values].join(", ")})`;
  });
  return `[${[...calls, ...(commands.length > MOST_COMMANDS ? ["…"] : [])].join(", ")}]`;
}
