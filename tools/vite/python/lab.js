import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { build, normalizePath } from "vite";
import everyday from "../../lab-stdlib.json" with { type: "json" };
import { cached } from "../cache.js";
import { fingerprint, PYTHON, WEB } from "../layout.js";
import { compiledLibrary } from "./bytecode.js";
import { pythonIn, sourcesOf } from "./rules.js";
import { cutStdlib } from "./stdlib.js";

const ID = "virtual:sandbox";
const PACKAGE = join(PYTHON, "playbench");
const FOLDERS = ["rules", "bots", "user_bots", "lab"];
const MODULES = ["__init__", "draw", "errors", "games", "interface", "native", "paths", "replays", "tuning"];

/** What the package's own modules import, and what the everyday ones import only when they are called. */
const ALSO_NEEDED = [
  "_strptime",
  "contextvars",
  "encodings.ascii",
  "encodings.latin_1",
  "encodings.unicode_escape",
  "encodings.utf_8_sig",
  "encodings.utf_16",
  "pathlib",
  "signal",
];

/** The files of the Lab's sandbox that the games do not have: its library and the package, with their facts. */
async function packSandbox() {
  const files = [
    ...MODULES.map((name) => join(PACKAGE, `${name}.py`)),
    ...FOLDERS.flatMap((name) => pythonIn(join(PACKAGE, name))),
  ];
  const sources = sourcesOf(files);
  const library = await cutStdlib([...everyday, ...ALSO_NEEDED]);
  const key = fingerprint(library, ...Object.entries(sources).flat());
  const playbench = await cached(`${key}/playbench.wasm`, () => compiledLibrary(sources));
  const facts = await cached(`${key}/facts.json`, async () => {
    const pyodide = await loadPyodide({ stdLibURL: library });
    pyodide.FS.writeFile("/playbench.zip", readFileSync(playbench));
    pyodide.pyimport("sys").path.append("/playbench.zip");
    return pyodide.pyimport("playbench.lab.interpreter").facts();
  });
  return { files, library, playbench, facts: readFileSync(facts, "utf8") };
}

/**
 * A frame without an origin can start only a classic worker, so this one is bundled apart.
 * It is named as text, because the development server would make a module of a script.
 */
async function packWorker() {
  const lib = { entry: join(WEB, "lab/sandbox/worker/worker.js"), name: "sandbox" };
  const result = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { ...lib, formats: ["iife"] } },
  });
  const [{ code, moduleIds }] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (result)[0].output;
  return {
    files: moduleIds,
    path: await cached(`${fingerprint(code)}/sandbox-worker.txt`, async () => code),
  };
}

/**
 * `virtual:sandbox` has the address and size of each file that only the Lab's sandbox needs.
 * @returns {import("vite").Plugin}
 */
export function sandboxFiles() {
  return {
    name: "sandbox-files",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const [{ files, library, playbench, facts }, worker] = await Promise.all([packSandbox(), packWorker()]);
      for (const file of [...files, ...worker.files]) if (!file.startsWith("\0")) this.addWatchFile(file);
      const paths = Object.entries({ library, playbench, worker: worker.path });
      const imports = paths.map(
        ([name, path]) => `import ${name} from ${JSON.stringify(`${normalizePath(path)}?url`)};`,
      );
      const entries = paths.map(([name, path]) => `${name}: { url: ${name}, size: ${statSync(path).size} }`);
      return `${imports.join("\n")}\nexport default { ${entries.join(", ")} };\nexport const facts = ${facts};`;
    },
  };
}
