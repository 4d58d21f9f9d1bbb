import { join } from "node:path";
import { normalizePath } from "vite";
import { cached } from "../cache.js";
import { fingerprint, PYTHON } from "../layout.js";
import { COMPILATION, compiledLibrary } from "./bytecode.js";
import { pythonIn, sourcesOf } from "./rules.js";

const ID = "virtual:stage";
const PACKAGE = join(PYTHON, "playbench");
const ALSO_NEEDED = ["simulation/__init__", "simulation/shares", "user_bots/__init__", "user_bots/limits"];

/**
 * `virtual:stage` is the address of the Python that the Lab adds to a game's worker.
 * @returns {import("vite").Plugin}
 */
export function stageFile() {
  return {
    name: "stage-file",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const files = [
        ...pythonIn(join(PACKAGE, "stage")),
        ...ALSO_NEEDED.map((name) => join(PACKAGE, `${name}.py`)),
      ];
      for (const file of files) this.addWatchFile(file);
      const sources = sourcesOf(files);
      const key = fingerprint(COMPILATION, ...Object.entries(sources).flat());
      const zip = await cached(`${key}/stage.wasm`, () => compiledLibrary(sources));
      return `export { default } from ${JSON.stringify(`${normalizePath(zip)}?url`)};`;
    },
  };
}
