import "../kit/ui/notice.js";
import { find } from "../kit/ui/dom.js";
import { Lab } from "./lab.js";
import { mountTabs } from "./page/tabs.js";
import { chooseLanguage } from "./words/languages.js";

find("#top").append(chooseLanguage());
const lab = new Lab();
mountTabs(lab);

// Last, so that every part hears of the first bot.
lab.show("lessons");
lab.open(lab.bot);
