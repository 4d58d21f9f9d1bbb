import { avoidWasmGcOnApple, compilable, failureToInstantiate } from "../../../kit/rules/wasm.js";

/** Nothing is fetched from it. */
const HOME = "https://sandbox.invalid/";

const script = (/** @type {Blob} */ file) => import(/* @vite-ignore */ URL.createObjectURL(file));

/**
 * Starts Python from files in hand, with the `playbench` package importable. A snapshot is the quick way.
 * @param {import("../messages.js").Files} files
 * @param {import("pyodide").Lockfile} lock
 */
export async function startPython(files, lock) {
  avoidWasmGcOnApple();
  // Pyodide refuses a worker that has this, although it needs nothing of a module worker.
  Object.assign(globalThis, { importScripts: undefined });
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? compilable(new Response(files.wasm)) : new Response(files.library);
  const [loader, glue] = await Promise.all([script(files.loader), script(files.glue)]).catch(() => {
    throw Object.assign(new Error("blob:"), { name: "PolicyError" });
  });
  /** @type {import("pyodide").PyodideInterface} */
  const pyodide = await Promise.race([
    failureToInstantiate(),
    loader.loadPyodide({
      indexURL: HOME,
      lockFileContents: lock,
      createPyodideModule: glue.default,
      jsglobals: {},
      // The order of a set of strings is then the same in every run.
      env: { PYTHONHASHSEED: "0" },
      ...(files.snapshot ? { _loadSnapshot: files.snapshot.arrayBuffer() } : { _makeSnapshot: true }),
    }),
  ]);
  pyodide.FS.writeFile("/playbench.zip", new Uint8Array(await files.playbench.arrayBuffer()));
  if (!files.snapshot) pyodide.runPython("import sys; sys.path.append('/playbench.zip')");
  return pyodide;
}
