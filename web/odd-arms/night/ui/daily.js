import { openDialog } from "../../../kit/replays/dialogs/dialog.js";
import { el } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { picture } from "../../ui/pictures.js";
import { nextRunTime, onNewDay } from "./midnight.js";

const canvases = [0, 1, 2].map(() => el("canvas", { width: 160, height: 160 }));

/**
 * Shows today's loadout and twist, one press from playing.
 * @param {import("../../game.js").Game} game
 */
export async function openDaily(game) {
  const { career, portraits, flow, replays } = game;
  const [{ date, seed, setup, twist }, { streak, dailyDone }] = await Promise.all([
    career.daily(),
    career.standing(),
  ]);
  if (flow.phase !== "menu" || flow.starting) return;
  const loadout = [setup.hero, setup.returning, setup.shooter].map((id, index) =>
    el("li", {}, picture(portraits, id, canvases[index]), say(id)),
  );
  const play = el("button", { id: "play-daily", type: "button", class: "primary", "data-say": "daily.play" });
  const dialog = openDialog(
    "daily",
    "daily.title",
    el("p", {}, say("daily.text", { date })),
    el("ul", { class: "loadout" }, ...loadout),
    el("p", { class: "twist" }, el("b", {}, say(twist)), " ", say(`${twist}.effect`)),
    el(
      "p",
      { class: "aside" },
      ...(streak > 0 ? [say(dailyDone ? "daily.streak" : "daily.keep", { streak }), el("br")] : []),
      say("daily.next", { time: nextRunTime() }),
    ),
    play,
  );
  play.focus();
  play.addEventListener("click", () => {
    dialog.close();
    replays.launcher.start(() => ({ setup, seed }));
  });
  const stopWatching = onNewDay(() => {
    dialog.close();
    openDaily(game);
  });
  dialog.addEventListener("close", stopWatching);
}
