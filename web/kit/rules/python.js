import { DownloadError, download, STALL_MS } from "../base/download.js";
import { Snapshot } from "./snapshot.js";
import { avoidWasmGcOnApple, compilable, failureToInstantiate } from "./wasm.js";

/** @import { RUNTIME } from "../base/site.js" */

/**
 * Starts Python in this worker, and gives it with the `Bridge` to a game's rules.
 * @param {typeof RUNTIME} runtime
 * @param {GameBundle["rules"]} rules
 * @param {(fraction: number) => void} onProgress
 */
export async function startPython({ home, sizes, lock }, rules, onProgress) {
  const total = sizes["pyodide.asm.wasm"] + sizes["stdlib.wasm"] + rules.size;
  let arrived = 0;

  /**
   * The length shows up a host that answers with a page of its own.
   * @param {string} url
   * @param {number} size
   * @param {(copy: Response) => void} [onAnswer]
   */
  async function whole(url, size, onAnswer) {
    const count = (/** @type {number} */ bytes) => {
      arrived += bytes;
      onProgress(arrived / total);
    };
    const bytes = await download(url, count, onAnswer);
    if (bytes.byteLength !== size) throw new DownloadError(url, "HostError");
    return bytes;
  }

  avoidWasmGcOnApple();
  onProgress(0);
  // The wasm is compiled as it arrives, so only its beginning is waited for.
  let begin = (/** @type {Response} */ _) => {};
  /** @type {Promise<Response>} */
  const begun = new Promise((resolve) => {
    begin = resolve;
  });
  const wasmArrived = whole(`${home}pyodide.asm.wasm`, sizes["pyodide.asm.wasm"], begin);
  const snapshot = new Snapshot(rules.game, [home, rules.url]);
  const [memory, wasm, stdlib, rulesZip, loader, glue] = await Promise.all([
    snapshot.load(),
    Promise.race([begun, wasmArrived.then(() => begun)]),
    whole(`${home}stdlib.wasm`, sizes["stdlib.wasm"]),
    whole(rules.url, rules.size),
    script(`${home}pyodide.js`),
    script(`${home}pyodide.asm.js`),
  ]);

  // Pyodide fetches for itself, but hangs on a missing file or a wrong MIME type. So it gets ours.
  globalThis.fetch = async (url) =>
    String(url).endsWith("pyodide.asm.wasm") ? compilable(wasm) : new Response(stdlib);
  // A download that breaks off breaks the compilation too, and is the better explanation.
  /** @type {import("pyodide").PyodideInterface} */
  const pyodide = await Promise.race([
    failureToInstantiate(),
    loader.loadPyodide({
      indexURL: home,
      lockFileContents: lock,
      createPyodideModule: glue.default,
      jsglobals: {},
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    }),
  ]).finally(() => wasmArrived);
  pyodide.FS.writeFile("/rules.zip", new Uint8Array(rulesZip));
  if (!memory) pyodide.runPython("import sys; sys.path.append('/rules.zip')");
  const bridge = pyodide.runPython(rules.bridge);
  if (!memory) snapshot.save(/** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot()));
  return { pyodide, bridge };
}

/**
 * An import tells no progress, so it gets the time that a very slow line would need.
 * @param {string} url
 * @returns {Promise<any>}
 */
function script(url) {
  return new Promise((resolve, reject) => {
    // A failed import does not say why, and a download does.
    const explain = () => download(url).then(() => reject(new DownloadError(url, "HostError")), reject);
    import(/* @vite-ignore */ url).then(resolve, explain);
    setTimeout(() => reject(new DownloadError(url)), 3 * STALL_MS);
  });
}
