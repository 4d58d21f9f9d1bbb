import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { loadPyodide } from "pyodide";
import { compiledLibrary } from "./bytecode.js";
import { cached } from "./cache.js";
import { fingerprint, RULES } from "./layout.js";
import { cutStdlib } from "./stdlib.js";

/**
 * Python that makes a game's `Bridge`, whose methods are what a page may ask.
 * @param {string} module
 */
const bridgeOf = (module) => `
from playbench.bots.${module} import BOTS
from playbench.rules.${module} import DEFINITION
from playbench.worker.bridge import Bridge
Bridge(DEFINITION, BOTS)`;

/**
 * Compiles one game's rules and bots, and asks them for their catalogue on the runtime that players get.
 * @param {string} game
 */
export async function packRules(game) {
  const module = game.replaceAll("-", "_");
  const [bots, worker] = [join(RULES, "../bots"), join(RULES, "../worker")];
  const files = [RULES, bots].flatMap((home) => [...pythonIn(home), ...pythonIn(join(home, module), true)]);
  files.push(...pythonIn(join(RULES, "old_formats")), ...pythonIn(worker));
  const importPath = (/** @type {string} */ file) =>
    relative(join(RULES, "../.."), file).replaceAll("\\", "/");
  const sources = Object.fromEntries(files.map((file) => [importPath(file), readFileSync(file)]));
  // The package's own front door leads to files and to the other games.
  sources["playbench/__init__.py"] = Buffer.from("");
  const bridge = bridgeOf(module);
  const stdLibURL = await cutStdlib();
  const key = fingerprint(stdLibURL, ...Object.entries(sources).flat());

  const zip = await cached(`${key}/${game}-rules.wasm`, () => compiledLibrary(sources));
  const told = await cached(`${key}/told.json`, async () => {
    const pyodide = await loadPyodide({ stdLibURL });
    pyodide.FS.writeFile("/rules.zip", readFileSync(zip));
    pyodide.pyimport("sys").path.append("/rules.zip");
    pyodide.globals.set("bridge", pyodide.runPython(bridge));
    return pyodide.runPython(
      `import json; json.dumps({"catalogue": bridge.catalogue(), "facts": bridge.facts()})`,
    );
  });
  /** @type {Pick<GameBundle, "catalogue" | "facts">} */
  const { catalogue, facts } = JSON.parse(readFileSync(told, "utf8"));
  return { files, bridge, zip, catalogue, facts };
}

/** @param {string} folder */
function pythonIn(folder, recursive = false) {
  return readdirSync(folder, { recursive, encoding: "utf8" })
    .filter((name) => name.endsWith(".py"))
    .sort()
    .map((name) => join(folder, name));
}
