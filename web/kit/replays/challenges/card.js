import { dropFragment, takeFromAddress } from "../../base/address.js";
import { toyInLink } from "../../base/toy-link.js";
import { el, mark } from "../../ui/dom.js";
import { say } from "../../words/language.js";
import { describe, shownFigures } from "../captions.js";
import { actionButton, emblem, explain, openDialog, titleOf } from "../dialogs/dialog.js";
import { isRefusal } from "../refusals.js";
import { readCode } from "./code.js";

/** @import { Replays } from "../replays.js" */

/**
 * Greets a friend who has come by a link.
 * @param {Replays} replays
 * @param {string} code
 */
export function welcome(replays, code) {
  const fault = showChallenge(replays, code);
  if (!fault) return;
  forgetLink();
  explain("replays.noChallenge", fault);
}

/**
 * Shows what there is to beat, one press from playing. It needs no Python, so it is there at once.
 * @param {Replays} replays
 * @param {string} message holds a code or a link
 * @returns {string | undefined} why there is no challenge to show
 */
export function showChallenge(replays, message) {
  const { bundle, adapter } = replays;
  const reading = readCode(message.replace(/#toy=[\w-]*/, ""));
  if (typeof reading === "string") return say(`replays.code.${reading}`);
  const { game, ...challenge } = reading;
  if (game !== bundle.name) return say("replays.code.other-game", { game: titleOf(game) });
  const [who, ...rest] = describe(adapter, challenge);
  if (!who || !bundle.facts.editions.includes(challenge.edition)) return say("replays.code.newer");

  const toy = toyInLink(message);
  const drawings = challenge.players.map((_, seat) => (toy && seat === challenge.seats[0] ? toy : ""));
  const dressed = toy ? adapter.drawings?.wear(challenge, drawings) : undefined;
  const accept = actionButton("accept-challenge", "play", "replays.accept", async () => {
    if (replays.flow.starting) return;
    mark(accept, "aria-busy", true);
    await replays.launcher.start(
      async () => (await Promise.all([requestFor(replays, challenge), dressed]))[0],
      () => dialog.open,
    );
    for (const sheet of document.querySelectorAll("dialog"))
      if (sheet.matches(".replay-sheet")) sheet.close();
  });
  accept.classList.add("primary");
  const tiles = shownFigures(adapter, challenge.figures).map(({ label, value }) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value)),
  );
  const dialog = openDialog(
    "challenge-card",
    "replays.challenged",
    el(
      "div",
      { class: "contender" },
      emblem(adapter, challenge, new Map(), dressed),
      el("b", {}, who),
      el("span", {}, rest.join(" · ")),
    ),
    el("h3", { "data-say": challenge.byBot ? "replays.botsFigures" : "replays.friendsFigures" }),
    el("dl", { class: "figure-tiles" }, ...tiles),
    ...(challenge.figures.slowed ? [el("p", { class: "aside", "data-say": "replays.slowedResult" })] : []),
    accept,
    el("p", { class: "aside", "data-say": "replays.sameGame" }),
  );
  dialog.addEventListener("close", async () => {
    forgetLink();
    await dressed;
    if (toy && replays.flow.phase === "menu") adapter.drawings?.takeOff();
  });
  accept.focus();
  return undefined;
}

function forgetLink() {
  if (takeFromAddress("challenge") !== undefined) dropFragment();
}

/**
 * The friend's game, if these rules can play it.
 * @param {Replays} replays
 * @param {import("../adapter.js").Challenge} challenge
 */
async function requestFor({ rules }, { figures, byBot, ...asked }) {
  const config = await (await rules.worker.python).validate(JSON.stringify(asked));
  if (!isRefusal(config)) return { ...config, target: { figures, byBot } };
  explain("replays.noChallenge", say(`replays.code.${config.refused}`));
  return undefined;
}
