import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { loadPyodide } from "pyodide";
import { compiledZip } from "./bytecode.js";
import { cached } from "./cache.js";
import { fingerprint, RULES } from "./layout.js";
import { cutStdlib } from "./stdlib.js";

/**
 * Compiles one game's rules, and asks them for their catalogue on the runtime that players get.
 * @param {string} game
 */
export async function packRules(game) {
  const module = game.replaceAll("-", "_");
  const files = [join(RULES, "../__init__.py"), ...pythonIn(RULES), ...pythonIn(join(RULES, module), true)];
  const importPath = (/** @type {string} */ file) =>
    relative(join(RULES, "../.."), file).replaceAll("\\", "/");
  const sources = Object.fromEntries(files.map((file) => [importPath(file), readFileSync(file)]));
  const stdLibURL = await cutStdlib();
  const key = fingerprint(stdLibURL, ...Object.entries(sources).flat());

  const zip = await cached(`${key}/${game}-rules.zip`, async () =>
    compiledZip(await loadPyodide({ stdLibURL }), sources),
  );
  const catalogue = await cached(`${key}/catalogue.json`, async () => {
    const pyodide = await loadPyodide({ stdLibURL });
    pyodide.FS.writeFile("/rules.zip", readFileSync(zip));
    pyodide.pyimport("sys").path.append("/rules.zip");
    return pyodide.pyimport("json").dumps(pyodide.pyimport(`playbench.rules.${module}`).catalogue());
  });
  return { files, module, zip, catalogue: JSON.parse(readFileSync(catalogue, "utf8")) };
}

/** @param {string} folder */
function pythonIn(folder, recursive = false) {
  return readdirSync(folder, { recursive, encoding: "utf8" })
    .filter((name) => name.endsWith(".py"))
    .sort()
    .map((name) => join(folder, name));
}
