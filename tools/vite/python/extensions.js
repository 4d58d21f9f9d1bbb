import { join } from "node:path";
import { normalizePath } from "vite";
import { cached } from "../cache.js";
import { fingerprint, PYTHON } from "../layout.js";
import { COMPILATION, compiledLibrary } from "./bytecode.js";
import { pythonIn, sourcesOf } from "./rules.js";

const PACKAGE = join(PYTHON, "playbench");
/** Each package that a page may add to a game's worker, with the other modules that it needs. */
const EXTENSIONS = {
  stage: ["simulation/__init__", "simulation/shares", "user_bots/__init__", "user_bots/limits"],
  netplay: ["token_bucket"],
};

/**
 * `virtual:stage` is the address of the Python for the Lab, and `virtual:netplay` of that for real-time matches.
 * @returns {import("vite").Plugin[]}
 */
export const extensionFiles = () =>
  Object.entries(EXTENSIONS).map(([name, alsoNeeded]) => ({
    name: `${name}-file`,
    resolveId: (id) => (id === `virtual:${name}` ? `\0${id}` : null),
    async load(id) {
      if (id !== `\0virtual:${name}`) return null;
      const files = [
        ...pythonIn(join(PACKAGE, name)),
        ...alsoNeeded.map((module) => join(PACKAGE, `${module}.py`)),
      ];
      for (const file of files) this.addWatchFile(file);
      const sources = sourcesOf(files);
      const key = fingerprint(COMPILATION, ...Object.entries(sources).flat());
      const zip = await cached(`${key}/${name}.wasm`, () => compiledLibrary(sources));
      return `export { default } from ${JSON.stringify(`${normalizePath(zip)}?url`)};`;
    },
  }));
