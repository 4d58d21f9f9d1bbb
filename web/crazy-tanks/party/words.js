import { addWords } from "../../kit/words/language.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";

addWords({ en, ja, ko, "zh-Hans": zh });
