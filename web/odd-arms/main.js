import bundle from "virtual:game/odd-arms";
import { ModelSlots } from "../kit/models/model-slots.js";
import { Portraits } from "../kit/models/portrait.js";
import { setSwitch } from "../kit/models/set-switch.js";
import { RulesWorker } from "../kit/rules/rules-worker.js";
import { controlsRow } from "../kit/settings/controls-row.js";
import { languageSelect } from "../kit/settings/language-select.js";
import {
  qualityRow,
  settingRow,
  settingsDialog,
  switchRow,
  volumeRow,
} from "../kit/settings/settings-dialog.js";
import { soundButton } from "../kit/settings/sound-button.js";
import { Stage } from "../kit/stage/stage.js";
import { askBeforeLeaving } from "../kit/ui/ask.js";
import { find } from "../kit/ui/dom.js";
import { iconButton } from "../kit/ui/icon-button.js";
import { icon } from "../kit/ui/icons.js";
import { Game } from "./game.js";
import en from "./words/en.js";
import ja from "./words/ja.js";

// Words come first, so that even a refusal to start is in the player's language.
const language = () => languageSelect(bundle, { en, ja }, "en");
for (const screen of ["#menu", "#paused"]) find(`${screen} .tools`).append(language());

// Python is the longest wait, so it is asked for before the scene is built.
const worker = new RulesWorker(bundle);
await worker.begun;
const stage = new Stage(find(".stage", HTMLCanvasElement), { strength: 0.4, threshold: 1.4 });
// Only an imported set has files with clips.
const modelSlots = new ModelSlots(bundle, async (glb, shape) =>
  (await import("../toys/shelf/own-toys.js")).animatedHero(glb, shape),
);
const { flow, rules, input } = new Game(worker, stage, modelSlots, new Portraits(stage, modelSlots));

const settings = settingsDialog(
  volumeRow("music"),
  volumeRow("effects"),
  qualityRow(),
  settingRow("language", language()),
  switchRow("shake"),
  switchRow("numbers"),
  controlsRow(() => import("./input/controls.js"), input.router),
);

askBeforeLeaving(() => rules.session.autosaves);

const settingsButton = () => iconButton(icon("settings"), "settings", () => flow.interrupt(settings));

for (const screen of ["#menu", "#paused"]) find(`${screen} .tools`).append(soundButton(), settingsButton());
find("#hud .tools").prepend(soundButton(), settingsButton());
find("#pause").prepend(icon("pause"));
const { detailed, simple } = bundle.models.sets;
for (const place of document.querySelectorAll(".switch-place")) {
  place.append(setSwitch(modelSlots, { detailed: `${detailed.label}3D`, simple: `${simple.label}3D` }));
}
