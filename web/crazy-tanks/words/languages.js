import en from "./en.js";
import ja from "./ja.js";
import ko from "./ko.js";
import zh from "./zh-Hans.js";

export const LANGUAGES = { "zh-Hans": zh, en, ja, ko };

/**
 * The first of the device's languages that the game speaks. Traditional Chinese and its regions get English.
 * @param {readonly string[]} tags
 */
export function deviceLanguage(tags) {
  for (const tag of tags) {
    const [language] = tag.toLowerCase().split("-");
    if (/-(Hant|HK|MO|TW)\b/i.test(tag)) return "en";
    if (language === "zh") return "zh-Hans";
    if (Object.hasOwn(LANGUAGES, language)) return language;
  }
  return "en";
}
