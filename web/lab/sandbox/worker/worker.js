// Plays one game with one bot. It has no origin and no network, so the page sends it every file.
import { ALL_REPORTS, CALL_MS, LONGEST_REPORT } from "../limits.js";
import { confine, limitMemory } from "./confine.js";
import { startPython } from "./python.js";

/** @import { FromWorker, ToWorker } from "../messages.js" */

const BOT_FILE = "/lab/bot.py";
const SIGINT = 2;

/** @type {(message: FromWorker) => void} */
let post;
/** @type {import("pyodide").PyodideInterface} */
let pyodide;
/** @type {any} src/playbench/lab/interpreter.py */
let interpreter;
/** @type {any} src/playbench/lab/run.py */
let run;
let deadline = Infinity;
let sent = 0;

const memory = limitMemory();

self.onmessage = ({ ports: [port] }) => {
  self.onmessage = null;
  post = port.postMessage.bind(port);
  port.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    if ("files" in data) load(data.files, data.lock);
    else if ("source" in data) guarded(() => begin(data));
    else guarded(() => run.answer(data.question));
  };
};

/** @type {(...args: Parameters<typeof startPython>) => Promise<void>} */
async function load(files, lock) {
  try {
    pyodide = await startPython(files, lock);
    interpreter = pyodide.pyimport("playbench.lab.interpreter");
    interpreter.prepare();
    post({ snapshot: files.snapshot ?? /** @type {BlobPart} */ (pyodide.makeMemorySnapshot()) });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    post({ failure: { name, message } });
  }
}

/** @param {import("../messages.js").Start} start */
function begin({ source, request, follows }) {
  pyodide.FS.mkdir("/lab");
  pyodide.FS.writeFile(BOT_FILE, source);
  confine(pyodide);
  // Python reads this between its instructions, so a bot that overruns is stopped with its line known.
  const alarm = {
    get 0() {
      if (performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (alarm));
  run = interpreter.begin(BOT_FILE, request, follows, send, beginCall);
  run.play();
}

/** @param {() => void} work in which a bot may bring Python itself down */
function guarded(work) {
  try {
    work();
  } catch (error) {
    post({ crash: String(error).slice(-1000), outOfMemory: memory.refused });
  }
}

function beginCall() {
  deadline = performance.now() + CALL_MS;
  post({ calling: true });
}

/** @param {unknown} report */
function send(report) {
  deadline = Infinity;
  if (typeof report !== "string") return;
  sent += report.length;
  // A message that is too large would stall the page before it could be refused.
  if (report.length <= LONGEST_REPORT && sent <= ALL_REPORTS) post(report);
  else post({ crash: "", outOfMemory: true });
}
