import { GAMES } from "../layout.js";

/** @import { Manifest } from "vite" */

const LAB = "lab/index.html";
/** What a game loads only for the Lab. It counts as the Lab's, so no game stores it, or takes it into an export. */
const FOR_THE_LAB = /^lab\/|\/rival\/|\/party\/lab\//;

/**
 * Every built file that a page can come to need, with those of its workers.
 * @param {Manifest} manifest
 * @param {string} page its path among the sources
 * @returns {string[]}
 */
export function filesOf(manifest, page) {
  const isForTheLab = (/** @type {string} */ key) => FOR_THE_LAB.test(key);
  if (page !== LAB) return reached(manifest, [page], isForTheLab);
  // Those parts lead back into their games, which are stored only once they have been shown.
  const games = GAMES.flatMap((game) => filesOf(manifest, `${game}/index.html`));
  const parts = reached(manifest, Object.keys(manifest).filter(isForTheLab));
  return [...new Set([...reached(manifest, [page]), ...parts.filter((file) => !games.includes(file))])];
}

/**
 * @param {Manifest} manifest
 * @param {string[]} entries
 * @param {(key: string) => boolean} [leftOut] of what is loaded on demand
 */
function reached(manifest, entries, leftOut = () => false) {
  const byFile = Object.fromEntries(Object.values(manifest).map((entry) => [entry.file, entry]));
  const files = new Set(entries.map((key) => manifest[key].file));
  for (const file of files) {
    const { imports = [], dynamicImports = [], css = [], assets = [] } = byFile[file] ?? {};
    const keys = [...imports, ...dynamicImports.filter((key) => !leftOut(key))];
    for (const other of [...keys.map((key) => manifest[key].file), ...css, ...assets]) files.add(other);
  }
  return [...files];
}
