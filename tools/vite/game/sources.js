import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const RELATIVE_SCRIPT = /["'](\.\.?\/[^"'\n]+\.js)["']/g;

/**
 * The scripts that a page names, those that they name, and so on. Fonts are cut before the bundler can say.
 * @param {string} page
 */
export function scriptsOf(page) {
  const files = new Set([page]);
  for (const file of files) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(RELATIVE_SCRIPT)) {
      // Types are imported as scripts that do not exist.
      if (existsSync(join(dirname(file), path))) files.add(join(dirname(file), path));
    }
  }
  return [...files];
}
