import bundle from "virtual:game/crazy-tanks";
import { onTap } from "../kit/input/tap.js";
import { ModelSlots } from "../kit/models/model-slots.js";
import { setSwitch } from "../kit/models/set-switch.js";
import { offerOnline } from "../kit/rooms/offer.js";
import { RulesWorker } from "../kit/rules/rules-worker.js";
import { controlsRow } from "../kit/settings/controls-row.js";
import { languageSelect } from "../kit/settings/language-select.js";
import { qualityRow, settingsDialog, switchRow, volumeRow } from "../kit/settings/settings-dialog.js";
import { soundButton } from "../kit/settings/sound-button.js";
import { Stage } from "../kit/stage/stage.js";
import { askBeforeLeaving } from "../kit/ui/ask.js";
import { find } from "../kit/ui/dom.js";
import { iconButton } from "../kit/ui/icon-button.js";
import { makeIslandAhead } from "./first-island.js";
import { Game } from "./game.js";
import { offerRival } from "./rival/offer.js";
import { glyph } from "./ui/glyphs.js";
import { writeHelp } from "./ui/help.js";
import { offerDrawnIslands } from "./ui/island-chooser.js";
import { deviceLanguage, LANGUAGES } from "./words/languages.js";

// Words come first, so that even a refusal to start is in the player's language.
for (const tools of [find("#menu .tools"), find("#paused .tools")]) {
  tools.append(languageSelect(bundle, LANGUAGES, deviceLanguage(navigator.languages)));
}

// Python is the longest wait, so it is asked for before the scene is built.
const worker = new RulesWorker(bundle);
await worker.begun;
const stage = new Stage(find(".stage", HTMLCanvasElement), { strength: 0.54, threshold: 1.15 });
const modelSlots = new ModelSlots(bundle);
const game = new Game(worker, stage, modelSlots);
const { flow } = game;

const settings = settingsDialog(
  volumeRow("music"),
  volumeRow("effects"),
  qualityRow(),
  switchRow("shake"),
  controlsRow(() => import("./input/controls.js"), game.input.router),
);
const help = find("#help", HTMLDialogElement);
const settingsButton = () => iconButton(glyph("settings"), "settings", () => flow.interrupt(settings));
writeHelp();
askBeforeLeaving(() => game.atStake);
game.menu.onOnline = offerOnline(async (server) => (await import("./online/online.js")).online(game, server));
offerRival(game.replays);
offerDrawnIslands(game);
makeIslandAhead(game, worker);

find("#menu .tools").append(soundButton(), settingsButton());
find("#paused .tools").append(soundButton(), settingsButton());
find("#hud .tools").append(
  iconButton(glyph("help"), "howToPlay", () => flow.interrupt(help)),
  soundButton(),
  iconButton(glyph("pause"), "pause", () => flow.pause()),
);
for (const button of document.querySelectorAll(".help"))
  button.addEventListener("click", () => flow.interrupt(help));
onTap(find("#wind"), () => flow.interrupt(find("#wind-help", HTMLDialogElement)));
for (const place of document.querySelectorAll(".switch-place")) {
  place.append(setSwitch(modelSlots, { detailed: bundle.models.sets.detailed.label, simple: "Three.js" }));
}
