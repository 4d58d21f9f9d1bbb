import { addWords } from "../../../kit/words/language.js";
import en from "./en.js";
import ja from "./ja.js";
import ko from "./ko.js";
import zh from "./zh-Hans.js";

addWords({ en, ja, ko, "zh-Hans": zh });
