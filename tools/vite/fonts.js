import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import subsetFont from "subset-font";
import { LANGUAGE_NAMES } from "../../web/kit/words/names.js";
import { cached } from "./cache.js";
import { fingerprint, PACKAGES, WEB } from "./layout.js";

const CJK_FONTS = {
  ja: "zen-maru-gothic/files/zen-maru-gothic-japanese-700-normal.woff2",
  ko: "jua/files/jua-korean-400-normal.woff2",
  "zh-Hans": "noto-sans-sc/files/noto-sans-sc-chinese-simplified-700-normal.woff2",
};

/**
 * For each of a game's CJK languages, a font cut to its words, and one cut to its name for the selector.
 * @param {string} game
 */
export async function subsetFonts(game) {
  const fonts = [];
  const files = [];
  const online = existsSync(join(WEB, game, "online"));
  for (const [code, font] of Object.entries(CJK_FONTS)) {
    if (!existsSync(join(WEB, game, "words", `${code}.js`))) continue;
    const words = [game, "kit", "kit/replays"].flatMap((folder) =>
      readdirSync(join(WEB, folder), { recursive: true, encoding: "utf8" })
        .filter((path) => basename(path) === `${code}.js` && (online || !path.startsWith("rooms")))
        .map((path) => join(WEB, folder, path)),
    );
    files.push(...words);
    const texts = {
      [`Words ${code}`]: words.map((file) => readFileSync(file, "utf8")).join(""),
      "Language names": LANGUAGE_NAMES[code],
    };
    for (const [family, text] of Object.entries(texts)) {
      const glyphs = [...new Set(text)].filter((glyph) => glyph > "\u00ff").sort();
      const path = await cached(`${fingerprint(font, ...glyphs)}/${code}.woff2`, () =>
        subsetFont(readFileSync(join(PACKAGES, "@fontsource", font)), glyphs.join(""), {
          targetFormat: "woff2",
        }),
      );
      const unicodeRange = glyphs.map((glyph) => `U+${glyph.codePointAt(0)?.toString(16)}`).join();
      fonts.push({ family, path, unicodeRange });
    }
  }
  return { files, fonts };
}
