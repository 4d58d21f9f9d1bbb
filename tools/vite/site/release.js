import { createHash } from "node:crypto";
import { fingerprint } from "../layout.js";
import { kitWords } from "./words.js";

/** @typedef {Map<string, string | Uint8Array>} Files a site's content by path */
/** @typedef {{name: string, html: string, mark: string, needs: string[]}} Page */

/**
 * What a site's service worker is told of it.
 * @param {Page[]} pages
 * @param {Files} files
 * @param {Map<string, string | undefined>} setByPath
 * @returns {Promise<typeof RELEASE>}
 */
export async function release(pages, files, setByPath) {
  const paths = [...new Set(pages.flatMap(({ needs }) => needs))];
  /** @type {Record<string, string[]>} */
  const sets = {};
  for (const path of paths) {
    const set = setByPath.get(path);
    if (set) sets[set] = [...(sets[set] ?? []), path];
  }
  const content = {
    files: Object.fromEntries(paths.map((path) => [path, integrityOf(files.get(path) ?? "")])),
    pages: Object.fromEntries(
      pages.map(({ name, html, mark, needs }) => [
        name && `${name}/`,
        {
          mark,
          language: html.match(/<html lang="(.*?)"/)?.[1],
          needs: needs.filter((path) => !setByPath.get(path)),
        },
      ]),
    ),
    sets,
    words: await kitWords(["notStored", "retry", "allGames"]),
  };
  return { name: fingerprint(JSON.stringify(content)), ...content };
}

/** @param {string | Uint8Array} content */
const integrityOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
