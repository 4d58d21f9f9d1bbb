import { keepOffline } from "../kit/offline/keep.js";
import { find } from "../kit/ui/dom.js";
import { openLink } from "./bots/exchange.js";
import { Console } from "./console/console.js";
import { mountMistake } from "./console/mistake.js";
import { Editor } from "./editor/editor.js";
import { Lab } from "./lab.js";
import { mountLessons } from "./lessons/mount.js";
import { mountHeader } from "./page/header.js";
import { mountMatch } from "./page/match.js";
import { Runner } from "./page/runner.js";
import { mountTabs } from "./page/tabs.js";
import { mountToolbar } from "./page/toolbar.js";
import { mountReference } from "./reference/mount.js";
import { Sandbox } from "./sandbox/sandbox.js";
import { mountStage } from "./stage/mount.js";
import { Stage } from "./stage/stage.js";
import { mountTrials } from "./trials/mount.js";
import { chooseLanguage } from "./words/languages.js";

const language = chooseLanguage();
const lab = new Lab();
const editor = new Editor(find("#editor"), lab);
mountHeader(lab, language);
mountToolbar(lab, editor);
mountMistake(lab, editor);
mountMatch(lab);
mountTabs(lab);

const sandbox = new Sandbox();
const stage = new Stage(find("#stage"));
new Runner(lab, { sandbox, stage });
mountStage(lab, { stage });
mountTrials(lab, { sandbox, stage });
mountLessons(lab, { sandbox, stage });
mountReference(lab);
const printed = new Console(lab);
stage.addEventListener("moment", () => printed.follow(stage.moment.ticks));

// Last, so that every part hears of the first bot.
lab.show("lessons");
lab.open(lab.bot);
openLink(lab);
addEventListener("hashchange", () => openLink(lab));
addEventListener("beforeunload", (event) => lab.library.unsaved && event.preventDefault());
sandbox.ready.then(keepOffline);
