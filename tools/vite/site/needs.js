/** @import { Manifest } from "vite" */

/**
 * Every built file that a page can come to need, with those of its workers.
 * @param {Manifest} manifest
 * @param {string} page its path among the sources
 */
export function filesOf(manifest, page) {
  const byFile = Object.fromEntries(Object.values(manifest).map((entry) => [entry.file, entry]));
  const files = new Set([manifest[page].file]);
  for (const file of files) {
    const { imports = [], dynamicImports = [], css = [], assets = [] } = byFile[file] ?? {};
    const scripts = [...imports, ...dynamicImports].map((key) => manifest[key].file);
    for (const other of [...scripts, ...css, ...assets]) files.add(other);
  }
  return [...files];
}
