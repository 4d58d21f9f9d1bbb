import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { version } from "pyodide";
import { minifySync } from "vite";
import { cached } from "../cache.js";
import { fingerprint, PACKAGES } from "../layout.js";
import { cutStdlib } from "./stdlib.js";

const ID = "virtual:runtime";
export const RUNTIME_PLUGIN = "python-runtime";
export const RUNTIME_FOLDER = "runtime/";

/**
 * Hosts Pyodide in a folder named after its content, which editing the rules leaves alone.
 * `virtual:runtime` tells the page where that is.
 * @returns {import("vite").Plugin}
 */
export function pythonRuntime() {
  const stock = (/** @type {string} */ name) => readFileSync(join(PACKAGES, "pyodide", name));
  /** @type {Record<string, Uint8Array>} */
  let files;
  let folder = "";
  function facts() {
    const { info } = JSON.parse(stock("pyodide-lock.json").toString());
    const sizes = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, bytes.length]));
    return { folder, sizes, lock: { info, packages: {} } };
  }
  return {
    name: RUNTIME_PLUGIN,
    api: { facts },
    async configResolved() {
      // `.js`, because not every host knows `.mjs` for a script.
      files = {
        "pyodide.js": stock("pyodide.mjs"),
        "pyodide.asm.js": readFileSync(await minified(stock("pyodide.asm.mjs"))),
        "pyodide.asm.wasm": stock("pyodide.asm.wasm"),
        "stdlib.wasm": readFileSync(await cutStdlib()),
      };
      folder = `${RUNTIME_FOLDER}${version}-${fingerprint(files["stdlib.wasm"], files["pyodide.asm.js"])}/`;
    },
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(facts())}` : null),
    configureServer(server) {
      server.middlewares.use(`/${folder}`, (request, response, next) => {
        const name = request.url?.slice(1) ?? "";
        if (!Object.hasOwn(files, name)) return next();
        response.setHeader(
          "Content-Type",
          extname(name) === ".js" ? "text/javascript" : "application/octet-stream",
        );
        response.end(files[name]);
      });
    },
    generateBundle() {
      for (const [name, source] of Object.entries(files)) {
        this.emitFile({ type: "asset", fileName: folder + name, source });
      }
    },
  };
}

/**
 * Emscripten leaves a seventh of its script to be squeezed out.
 * @param {Buffer} script
 */
function minified(script) {
  return cached(`${fingerprint(script)}/pyodide.asm.js`, async () => {
    const { code, errors } = minifySync("pyodide.asm.mjs", script.toString(), { module: true });
    if (errors.length > 0) throw new Error(`Pyodide's script cannot be minified: ${errors[0].message}`);
    return code;
  });
}
