// Runs a game's Python. Each call but those in `OWN` is a method of its `Bridge`, in src/playbench/worker/bridge.py.
import { expose, transfer } from "comlink";
import { startPython } from "./python.js";

/** @type {import("pyodide").PyodideInterface} */
let pyodide;
/** @type {any} */
let bridge;
/** @type {ReturnType<typeof startPython> | undefined} what the page's first script has asked for */
let early;

addEventListener("message", ({ data, ports: [progress] }) => {
  if (!data.early) return;
  early = startPython(data.early[0], data.early[1], (fraction) => progress.postMessage(fraction));
  early.catch(() => {}); // `load` reports it.
});

/**
 * Only plain data goes in and comes out, so that no proxy of the other language is left to leak.
 * @param {string} method
 * @param {...unknown} args
 */
function ask(method, ...args) {
  const given = args.map((value) => pyodide.toPy(value));
  let result;
  try {
    result = bridge[method](...given);
    const plain = result?.toJs?.({ create_pyproxies: false }) ?? result;
    const buffers = Object.values(plain?.arrays ?? {}).map((array) => array.buffer);
    return buffers.length > 0 ? transfer(plain, buffers) : plain;
  } finally {
    for (const value of [...given, result]) value?.destroy?.();
  }
}

/** @type {(...args: Parameters<typeof startPython>) => Promise<void>} */
async function load(runtime, rules, onProgress) {
  ({ pyodide, bridge } = await (early ?? startPython(runtime, rules, onProgress)));
}

/**
 * Adds Python that is shipped apart from the rules.
 * @param {ArrayBuffer} zip
 * @param {string} source makes the bridge that answers from now on
 */
function extend(zip, source) {
  foreseen = undefined;
  pyodide.FS.writeFile("/extension.zip", new Uint8Array(zip));
  bridge = pyodide.runPython(source);
}

/** These leave the worker free to begin a game that nobody has asked for. */
const WITHOUT_A_GAME = ["ask", "validate"];
/** @type {{config?: string, frame?: unknown} | undefined} the game that was begun ahead, until any is asked for */
let foreseen = {};

/**
 * Begins the game that `start` will probably be asked for, so that its first frame is ready.
 * @param {object} config
 */
function foresee(config) {
  if (!foreseen || foreseen.config === JSON.stringify(config)) return;
  foreseen = {};
  foreseen = { frame: ask("start", config), config: JSON.stringify(config) };
}

/** @type {typeof ask} */
function answer(method, ...args) {
  const ready = method === "start" && foreseen?.config === JSON.stringify(args[0]) && foreseen?.frame;
  if (!WITHOUT_A_GAME.includes(method)) foreseen = undefined;
  return ready || ask(method, ...args);
}

const OWN = { load, extend, foresee };

/** @typedef {import("./protocol.js").Bridge & typeof OWN} Calls */

expose(
  new Proxy(OWN, { get: (own, method) => Reflect.get(own, method) ?? answer.bind(null, String(method)) }),
);
