import { afterEach, expect, test, vi } from "vitest";
import { avoidWasmGcOnApple, failureToInstantiate } from "../../../../web/kit/rules/wasm.js";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) ${WEBKIT}`;
const MAC = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT}`;
/** Begins every instruction of wasm-gc. The runtime itself is far too long to judge by it. */
const GC_PREFIX = 0xfb;
const LONGEST_PROBE = 10_000;

const { compile, instantiate, instantiateStreaming, validate, Module } = WebAssembly;
afterEach(() => Object.assign(WebAssembly, { compile, instantiate, instantiateStreaming, validate, Module }));

/** Lists each way of compiling that is given wasm-gc from now on. */
function watchForGc() {
  const ways = [];
  for (const way of ["compile", "instantiate", "validate", "Module"]) {
    const note = ([bytes]) => bytes.length < LONGEST_PROBE && bytes.includes(GC_PREFIX) && ways.push(way);
    WebAssembly[way] = new Proxy(WebAssembly[way], {
      apply(target, self, given) {
        note(given);
        return target.apply(self, given);
      },
      construct(Target, given) {
        note(given);
        return new Target(...given);
      },
    });
  }
  return ways;
}

test("Python runs on an iPhone, and none of Pyodide's wasm-gc probes reaches the engine", async () => {
  vi.stubGlobal("navigator", { userAgent: `${IPHONE} Version/18.3 Mobile/15E148 Safari/604.1` });
  const reached = watchForGc();
  avoidWasmGcOnApple();
  const tried = watchForGc();
  const pyodide = await (await import("pyodide")).loadPyodide();
  expect(pyodide.runPython("import math; str(math.sqrt(16)).upper()")).toBe("4.0");
  expect({ tried, reached }).toEqual({ tried: ["compile", "Module"], reached: [] });
});

test.each([
  [`${IPHONE} CriOS/133.0 Mobile/15E148 Safari/604.1`, true],
  [`${MAC} Version/18.5 Safari/605.1.15`, true],
  [`${IPHONE} Version/26.0 Mobile/15E148 Safari/604.1`, false],
  [`${MAC} Chrome/133.0 Safari/537.36`, false],
  ["Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0", false],
])("%s avoids wasm-gc: %s", (userAgent, avoids) => {
  vi.stubGlobal("navigator", { userAgent });
  avoidWasmGcOnApple();
  expect(WebAssembly.compile !== compile).toBe(avoids);
});

test.each([
  [new RangeError("Out of memory"), { name: "OutOfMemoryError" }],
  [new WebAssembly.LinkError("bad import"), { name: "WasmError", message: "bad import" }],
  [new WebAssembly.CompileError("violates the Content Security Policy"), { name: "PolicyError" }],
])("a runtime that fails with %s says why", async (error, cause) => {
  WebAssembly.instantiateStreaming = () => Promise.reject(error);
  const failure = failureToInstantiate();
  WebAssembly.instantiateStreaming();
  await expect(failure).rejects.toMatchObject(cause);
});
