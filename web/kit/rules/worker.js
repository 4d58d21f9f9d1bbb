// Runs a game's Python. Each call but `load` is a method of its `Bridge`, in src/playbench/worker/bridge.py.
import { expose, transfer } from "comlink";
import { startPython } from "./python.js";

/** @import { Frame, Link, GameConfig, Refusal, SharedFrame, Stamped, Timeline } from "./protocol.js" */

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

const calls = {
  /** @type {(...args: Parameters<typeof startPython>) => Promise<void>} */
  async load(runtime, rules, onProgress) {
    pyodide = await startPython(runtime, rules, onProgress);
    bridge = pyodide.runPython(rules.bridge);
  },
  /** @type {(question: string, given: string) => any} */
  ask: (question, given) => ask("ask", question, given),
  /** @type {(config: Partial<GameConfig>) => Frame} */
  start: (config) => ask("start", config),
  /** @type {(now: number, commands: Stamped[]) => Frame} */
  advance: (now, commands) => ask("advance", now, commands),
  /** @type {(config: object, seat: number, lettingGo: string[]) => void} */
  join: (config, seat, lettingGo) => ask("join", config, seat, lettingGo),
  /** @type {(now: number, commands: Stamped[], link: Omit<Link, "heard"> & {heard: object[]}) => SharedFrame} */
  share: (now, commands, link) => ask("share", now, commands, link),
  /** @type {() => Uint8Array<ArrayBuffer>} */
  save: () => ask("save"),
  /** @type {(config: string) => GameConfig | Refusal} */
  validate: (config) => ask("validate", config),
  /** @type {(written: string) => Refusal | undefined} */
  recall: (written) => ask("recall", written),
  /** @type {() => number | Refusal} */
  rebuild: () => ask("rebuild"),
  /** @type {() => Frame} */
  resume: () => ask("resume"),
  /** @type {(content: Uint8Array) => Refusal | undefined} */
  open: (content) => ask("open", content),
  /** @type {() => number | Refusal} */
  scan: () => ask("scan"),
  /** @type {() => Timeline} */
  timeline: () => ask("timeline"),
  /** @type {(ticks: number) => Frame} */
  seek: (ticks) => ask("seek", ticks),
  /** @type {(now: number) => Frame} */
  watch: (now) => ask("watch", now),
};

/** @typedef {typeof calls} Calls */

expose(calls);
