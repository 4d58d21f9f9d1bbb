// Runs tick.py on the Pyodide that the pages use.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("..", import.meta.url)));
const withinLimits = pyodide.runPython(`
import sys
sys.path += ["/checkout/src", "/checkout/benchmarks"]
import tick
tick.main()
`);
process.exitCode = withinLimits ? 0 : 1;
