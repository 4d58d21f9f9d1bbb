import { addWords } from "../words/language.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";

// A game adds `online.about` and `online.invitedTo`, which say what is played.
addWords({ en, ja, ko, "zh-Hans": zh });
