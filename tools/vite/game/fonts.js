import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import subsetFont from "subset-font";
import { LANGUAGE_NAMES } from "../../../web/kit/words/names.js";
import { cached } from "../cache.js";
import { fingerprint, PACKAGES, WEB } from "../layout.js";
import { scriptsOf } from "./sources.js";

export const CJK_FONTS = {
  ja: "zen-maru-gothic/files/zen-maru-gothic-japanese-700-normal.woff2",
  ko: "jua/files/jua-korean-400-normal.woff2",
  "zh-Hans": "noto-sans-sc/files/noto-sans-sc-chinese-simplified-700-normal.woff2",
};

const NAMES = "Language names";

/**
 * For each of a game's CJK languages, a font cut to its words, and one cut to its name for the selector.
 * @param {string} game
 */
export async function subsetFonts(game) {
  const fonts = [];
  const files = [];
  const scripts = scriptsOf(join(WEB, game, "index.html"));
  for (const [code, font] of Object.entries(CJK_FONTS)) {
    const words = scripts.filter((path) => basename(path) === `${code}.js`);
    // The kit has words in languages that a game does not speak.
    if (!words.some((path) => path.startsWith(join(WEB, game)))) continue;
    files.push(...words);
    const texts = {
      [`Words ${code}`]: words.map((file) => readFileSync(file, "utf8")).join(""),
      [NAMES]: LANGUAGE_NAMES[code],
    };
    for (const [family, text] of Object.entries(texts)) {
      const glyphs = [...new Set(text)].filter((glyph) => glyph > "\u00ff").sort();
      const path = await cached(`${fingerprint(font, ...glyphs)}/${code}.woff2`, () =>
        subsetFont(readFileSync(join(PACKAGES, "@fontsource", font)), glyphs.join(""), {
          targetFormat: "woff2",
        }),
      );
      // The style sheet asks for a language's words only in that language, so only the names need a list.
      const unicodeRange =
        family === NAMES
          ? glyphs.map((glyph) => `U+${glyph.codePointAt(0)?.toString(16)}`).join()
          : "U+100-10FFFF";
      fonts.push({ family, path, unicodeRange });
    }
  }
  return { files, fonts };
}
