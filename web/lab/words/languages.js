import { languageSelect } from "../../kit/settings/language-select.js";
import kitEn from "../../kit/words/en.js";
import kitUk from "../../kit/words/uk.js";
import en from "./en.js";
import uk from "./uk.js";

/** Those of the settings, which the one Ukrainian game has no use for. */
const SETTINGS_UK = {
  language: "Мова",
  musicVolume: "Музика",
  effectsVolume: "Ефекти",
  quality: "Якість",
  "quality.auto": "Авто",
  "quality.high": "Висока",
  "quality.low": "Низька",
};
const LANGUAGES = { en: { ...kitEn, ...en }, uk: { ...kitEn, ...kitUk, ...SETTINGS_UK, ...uk } };

/** Speaks the reader's language, which is the browser's until they choose, and gives the selector. */
export const chooseLanguage = () =>
  languageSelect({ name: "lab", fonts: [] }, LANGUAGES, navigator.language.startsWith("uk") ? "uk" : "en");
