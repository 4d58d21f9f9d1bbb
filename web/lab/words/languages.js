import { languageSelect } from "../../kit/settings/language-select.js";
import kitEn from "../../kit/words/en.js";
import kitUk from "../../kit/words/uk.js";
import en from "./en.js";
import uk from "./uk.js";

const LANGUAGES = { en: { ...kitEn, ...en }, uk: { ...kitEn, ...kitUk, language: "Мова", ...uk } };

/** Speaks the reader's language, which is the browser's until they choose, and gives the selector. */
export const chooseLanguage = () =>
  languageSelect({ name: "lab", fonts: [] }, LANGUAGES, navigator.language.startsWith("uk") ? "uk" : "en");
