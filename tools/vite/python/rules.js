import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { loadPyodide } from "pyodide";
import { cached } from "../cache.js";
import { fingerprint, GAMES, PYTHON } from "../layout.js";
import { compiledLibrary } from "./bytecode.js";
import { cutStdlib } from "./stdlib.js";

/** These packages go whole, but for the folders that are named after another game. */
const IN_THE_BROWSER = ["rules", "bots", "worker"];
/** What follows a room's match in turns, which only Crazy Tanks has. */
const IN_TURNS = /worker\/(shared|volleys)\.py$/;

const moduleOf = (/** @type {string} */ game) => game.replaceAll("-", "_");

/**
 * Python that makes a game's `Bridge`, whose methods are what a page may ask.
 * @param {string} game
 */
export const bridgeOf = (game) => `
from playbench.bots.${moduleOf(game)} import BOTS
from playbench.rules.${moduleOf(game)} import DEFINITION
from playbench.worker.bridge import Bridge
Bridge(DEFINITION, BOTS)`;

/**
 * Compiles one game's rules and bots, and asks them for their catalogue on the runtime that players get.
 * @param {string} game
 */
export async function packRules(game) {
  const module = moduleOf(game);
  const otherGames = GAMES.map(moduleOf).filter((other) => other !== module);
  const files = IN_THE_BROWSER.flatMap((name) => pythonIn(join(PYTHON, "playbench", name))).filter(
    (file) =>
      !otherGames.some((other) => importPath(file).includes(`/${other}/`)) &&
      (game === "crazy-tanks" || !IN_TURNS.test(importPath(file))),
  );
  const sources = sourcesOf(files);
  // The package's own front door leads to files and to the other games.
  sources["playbench/__init__.py"] = Buffer.from("");
  const bridge = bridgeOf(game);
  const stdLibURL = await cutStdlib();
  const key = fingerprint(stdLibURL, bridge, ...Object.entries(sources).flat());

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

const importPath = (/** @type {string} */ file) => relative(PYTHON, file).replaceAll(sep, "/");

/** @param {string[]} files */
export const sourcesOf = (files) =>
  Object.fromEntries(files.map((file) => [importPath(file), readFileSync(file)]));

/** @param {string} folder */
export function pythonIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".py"))
    .sort()
    .map((name) => join(folder, name));
}
