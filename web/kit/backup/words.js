import { addWords } from "../words/language.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import uk from "./words/uk.js";
import zh from "./words/zh-Hans.js";

addWords({ en, ja, ko, uk, "zh-Hans": zh });
