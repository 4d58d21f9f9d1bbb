import { el } from "../ui/dom.js";
import { speak, translate } from "../words/language.js";
import { LANGUAGE_NAMES } from "../words/names.js";
import { settings } from "./settings.js";

let spoken = "";

/**
 * Speaks the player's remembered language, and returns a selector that changes it.
 * A CJK font is fetched only when text needs it.
 * @param {Pick<GameBundle, "name" | "fonts">} bundle
 * @param {Record<string, import("../words/language.js").Words>} languages by `<html lang>` code
 * @param {string} first the language until the player chooses one
 */
export function languageSelect({ name, fonts }, languages, first) {
  for (const { family, url, unicodeRange } of spoken ? [] : fonts) {
    document.fonts.add(
      new FontFace(family, `url("${url}")`, { unicodeRange, weight: "100 900", display: "swap" }),
    );
  }
  const options = Object.keys(languages).map((code) =>
    el("option", { value: code, translate: "no" }, LANGUAGE_NAMES[code]),
  );
  const select = el("select", { class: "language", "data-label": "language" }, ...options);
  select.addEventListener("change", () =>
    settings.update((data) => ({ languages: { ...data.languages, [name]: select.value } })),
  );
  settings.watch((data) => {
    select.value = Object.hasOwn(languages, data.languages[name]) ? data.languages[name] : first;
    if (select.value === spoken) return;
    spoken = select.value;
    speak(spoken, languages[spoken]);
    translate(select);
  });
  return select;
}
