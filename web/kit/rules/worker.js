// Runs a game's Python rules. Every request gets exactly one answer: `{ value }` or `{ error }`.
import { DownloadError } from "../download.js";
import { startPython } from "./python.js";

/** @type {import("pyodide").PyodideInterface} */
let pyodide;
/** @type {any} */
let newPlayback;
/** @type {any} */
let playback;

/** @type {Record<string, (...args: any[]) => unknown>} */
const requests = {
  async load(runtime, rules) {
    pyodide = await startPython(runtime, rules, (progress) => postMessage({ progress }));
    newPlayback = pyodide.runPython(`
      from playbench.rules.${rules.module} import start
      from playbench.rules.chance import Chance
      from playbench.rules.playback import Playback
      lambda setup, seed: Playback(start(setup.to_py(), Chance.seeded(int(seed))))`);
  },

  start(setup, seed) {
    playback?.destroy();
    playback = newPlayback(setup, seed);
    return requests.advance(0, []);
  },

  advance(now, commands) {
    const stamped = pyodide.toPy(commands);
    const frame = playback.advance(now, stamped);
    const plain = frame.toJs({ create_pyproxies: false });
    frame.destroy();
    stamped.destroy();
    return plain;
  },
};

self.onmessage = async ({ data: [name, ...args] }) => {
  try {
    const value = /** @type {any} */ (await requests[name](...args));
    postMessage({ value }, { transfer: Object.values(value?.arrays ?? {}).map((array) => array.buffer) });
  } catch (error) {
    postMessage({ error: String(error), file: error instanceof DownloadError ? error.file : undefined });
  }
};
