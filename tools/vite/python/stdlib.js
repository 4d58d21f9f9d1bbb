// Cuts Pyodide's standard library to what starts it and what the rules may import.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync } from "fflate";
import { loadPyodide, version } from "pyodide";
import rulesImports from "../../rules-stdlib.json" with { type: "json" };
import { cached } from "../cache.js";
import { fingerprint, PACKAGES } from "../layout.js";
import { COMPILATION, compiledLibrary, importableZip } from "./bytecode.js";

// Pyodide imports these as it starts, and they would bring in a third of the library.
// The rules await nothing and install nothing. What each must hold depends on the exact Pyodide version.
// It takes a snapshot only if they import from JavaScript just what the real modules do.
const STUBS = {
  "asyncio/__init__.py": "class InvalidStateError(Exception): pass",
  "pyodide/webloop.py": `
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass`,
  "pyodide/_package_loader.py": `
from pyodide_js import loadedPackages
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def get_install_dir(name): return SITE_PACKAGES
def init_loaded_packages(): pass`,
};

// Formatting an error and making a dataclass import more, late.
const modulesInUse = (/** @type {string[]} */ imports) => `
import sys, random, traceback, ${imports.join(", ")}
dataclasses.make_dataclass("Sample", ["field"], slots=True)
try:
    sys.mistake
except AttributeError:
    traceback.format_exc()
specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
sorted({spec.origin.partition(".zip/")[2] for spec in specs if spec and ".zip/" in (spec.origin or "")})`;

/**
 * The path of the cut, precompiled library.
 * @param {string[]} [more] modules to keep beside those of the rules
 */
export function cutStdlib(more = []) {
  const inUse = modulesInUse([...rulesImports, ...more]);
  const key = fingerprint(version, JSON.stringify(STUBS), inUse, COMPILATION);
  return cached(`${key}/stdlib.wasm`, async () => {
    const sources = unzipSync(readFileSync(join(PACKAGES, "pyodide/python_stdlib.zip")));
    for (const [path, stub] of Object.entries(STUBS)) sources[path] = strToU8(stub);
    const stdLibURL = await cached(`${key}/stubbed.zip`, async () => importableZip(sources));
    const pyodide = await loadPyodide({ stdLibURL });
    /** @type {string[]} */
    const paths = pyodide.runPython(inUse).toJs();
    return compiledLibrary(Object.fromEntries(paths.map((path) => [path, sources[path]])));
  });
}
