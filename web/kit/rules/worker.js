// Runs a game's Python. Each call but `load` and `extend` is a method of its `Bridge`, in src/playbench/worker/bridge.py.
import { expose, transfer } from "comlink";
import { startPython } from "./python.js";

/** @type {import("pyodide").PyodideInterface} */
let pyodide;
/** @type {any} */
let bridge;

/**
 * Only plain data goes in and comes out, so that no proxy of the other language is left to leak.
 * @param {string} method
 * @param {...unknown} args
 */
function ask(method, ...args) {
  const given = args.map((value) => pyodide.toPy(value));
  let answer;
  try {
    answer = bridge[method](...given);
    const plain = answer?.toJs?.({ create_pyproxies: false }) ?? answer;
    const buffers = Object.values(plain?.arrays ?? {}).map((array) => array.buffer);
    return buffers.length > 0 ? transfer(plain, buffers) : plain;
  } finally {
    for (const value of [...given, answer]) value?.destroy?.();
  }
}

/** @type {(...args: Parameters<typeof startPython>) => Promise<void>} */
async function load(runtime, rules, onProgress) {
  pyodide = await startPython(runtime, rules, onProgress);
  bridge = pyodide.runPython(rules.bridge);
}

/**
 * Adds Python that is shipped apart from the rules.
 * @param {ArrayBuffer} zip
 * @param {string} source makes the bridge that answers from now on
 */
function extend(zip, source) {
  pyodide.FS.writeFile("/extension.zip", new Uint8Array(zip));
  bridge = pyodide.runPython(source);
}

const OWN = { load, extend };

/** @typedef {import("./protocol.js").Bridge & typeof OWN} Calls */

expose(new Proxy(OWN, { get: (own, method) => Reflect.get(own, method) ?? ask.bind(null, String(method)) }));
