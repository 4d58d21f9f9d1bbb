import { expect, test } from "vitest";
import { deviceLanguage } from "../../../web/crazy-tanks/words/languages.js";

test.each([
  ["zh-CN", "zh-Hans"],
  ["zh-Hant,ja", "en"],
  ["zh-HK", "en"],
  ["zh-TW", "en"],
  ["fr,ko-KR", "ko"],
  ["ja", "ja"],
])("a device that speaks %s gets %s", (tags, language) => {
  expect(deviceLanguage(tags.split(","))).toBe(language);
});
