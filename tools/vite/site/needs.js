/** @import { Manifest } from "vite" */

const LAB = "lab/index.html";
/** What a game loads only for the Lab. It counts as the Lab's, so no game stores it, or takes it into an export. */
const FOR_THE_LAB = /^lab\/|\/rival\//;

/**
 * Every built file that a page can come to need, with those of its workers.
 * @param {Manifest} manifest
 * @param {string} page its path among the sources
 */
export function filesOf(manifest, page) {
  const byFile = Object.fromEntries(Object.values(manifest).map((entry) => [entry.file, entry]));
  const belongs = (/** @type {string} */ key) => page === LAB || !FOR_THE_LAB.test(key);
  const parts = page === LAB ? Object.keys(manifest).filter((key) => FOR_THE_LAB.test(key)) : [page];
  const files = new Set(parts.map((key) => manifest[key].file));
  for (const file of files) {
    const { imports = [], dynamicImports = [], css = [], assets = [] } = byFile[file] ?? {};
    const scripts = [...imports, ...dynamicImports.filter(belongs)].map((key) => manifest[key].file);
    for (const other of [...scripts, ...css, ...assets]) files.add(other);
  }
  return [...files];
}
