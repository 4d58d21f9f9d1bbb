// A duel with a bot that was saved in the Lab.
import { actionButton, emblem, explain, openDialog } from "../../kit/replays/dialogs/dialog.js";
import { HUMAN, isLabBot, LAB_BOT } from "../../kit/rules/players.js";
import { el, mark } from "../../kit/ui/dom.js";
import { notice } from "../../kit/ui/notice.js";
import { addWords, say } from "../../kit/words/language.js";
import { Library, LONGEST_NAME } from "../../lab/bots/library.js";
import { rowsSoFar } from "../../lab/sandbox/record.js";
import { Sandbox } from "../../lab/sandbox/sandbox.js";
import { catalogue } from "../catalogue.js";
import { record } from "../record.js";
import { BotSeat } from "./bot-seat.js";
import { BotTransport } from "./bot-transport.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";

/** @import { Replays } from "../../kit/replays/replays.js" */

addWords({ en, ja, ko, "zh-Hans": zh });

/** A file that does not come costs the bot its turn, and never holds the player up. */
const sandbox = new Sandbox((load) => load());

/** @param {string} id */
function savedBot(id) {
  const bot = new Library().get(id);
  return bot?.game === "crazy-tanks" ? bot : undefined;
}

/**
 * Offers the duel. Nothing of the bot's runs before the player accepts.
 * @param {Replays} replays
 * @param {string} id
 */
export function invite({ launcher, flow, adapter }, id) {
  const bot = savedBot(id);
  if (!bot) return explain("level.bot", say("rival.unknown"));
  const { tanks, island, rules } = record.data;
  const [own] = tanks;
  const other = catalogue.tanks.find((tank) => tank.id !== own)?.id;
  // The bot has the first seat, as it has in the Lab.
  const request = {
    setup: { tanks: [other, own], island, rules },
    players: [LAB_BOT + id, HUMAN],
    nicknames: [[...bot.name].slice(0, LONGEST_NAME).join(""), ""],
  };
  const accept = actionButton("accept-rival", "play", "start", async () => {
    if (flow.starting) return;
    mark(accept, "aria-busy", true);
    await launcher.start(
      () => request,
      () => dialog.open,
    );
    dialog.close();
  });
  accept.classList.add("primary");
  const dialog = openDialog(
    "challenge-card",
    "rival.title",
    el(
      "div",
      { class: "contender" },
      emblem(adapter, { ...request, seats: [0] }),
      el("b", {}, request.nicknames[0]),
      el("span", {}, `${say("level.bot")} · ${say("battle.2")}`),
    ),
    accept,
    el("p", { class: "aside", "data-say": "rival.noRecord" }),
  );
  accept.focus();
}

/**
 * @param {Replays} replays
 * @param {import("../../kit/rules/game-session.js").GameSession} session
 * @param {import("../../kit/rules/rules.js").Transport} transport
 * @param {import("../../kit/rules/rules.js").Frame<unknown, unknown>} first
 */
export async function seat({ rules, flow }, session, transport, first) {
  const { config } = session;
  const place = config.players.findIndex(isLabBot);
  const source = savedBot(config.players[place].slice(LAB_BOT.length))?.source;
  const bot = new BotSeat(sandbox, source, { ...config, seats: [place] }, (fault, line) => {
    const name = config.nicknames[place];
    notice(line ? `rival.${fault}.line` : `rival.${fault}`, { name, line: line ?? "" });
  });
  const isLeft = () => rules.session !== session || flow.phase === "menu";
  const ending = new AbortController();
  const endIfOver = () => {
    if (!isLeft() && flow.phase !== "result") return;
    bot.leave();
    ending.abort();
  };
  flow.addEventListener("phase", endIfOver, ending);
  bot.take(await rowsSoFar(transport));
  return new BotTransport(transport, bot, /** @type {any} */ (first), isLeft);
}
