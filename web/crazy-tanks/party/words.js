import { addWords, say } from "../../kit/words/language.js";
import { TEAMS } from "./emblems.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";

addWords({ en, ja, ko, "zh-Hans": zh });

/** @param {number} team */
export const teamName = (team) =>
  say("team.named", { name: team in TEAMS ? say(`team.${team}`) : String.fromCharCode(65 + team) });
