/** @type {Record<string, string>} each language, as it calls itself */
export const LANGUAGE_NAMES = {
  en: "English",
  uk: "Українська",
  ja: "日本語",
  ko: "한국어",
  "zh-Hans": "简体中文",
};
