// Stands between Pyodide and the WebAssembly of the rules' worker.

const WASM = "application/wasm";

/**
 * Pyodide's loader compiles a small wasm-gc module as it is imported, which crashes some releases of iOS 18
 * (pyodide/pyodide#5428). A `CompileError` sends it down its plain JavaScript path, and it compiles nothing
 * else this way. A worker cannot tell an iPad from a Mac, so Safari takes that path on both.
 */
export function avoidWasmGcOnApple() {
  const { userAgent } = navigator;
  if (!/iPhone|iPad|iPod|Macintosh/.test(userAgent) || /(Chrome|Firefox)\//.test(userAgent)) return;
  WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("wasm-gc is avoided here"));
}

/**
 * A browser compiles only what is labelled as wasm. It keeps the machine code for later visits only if it
 * is given the host's own response.
 * @param {Response} response
 */
export function compilable(response) {
  if (response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}

/**
 * Rejects with the cause if the runtime cannot be instantiated. Pyodide would only log it, and wait for ever.
 * @returns {Promise<never>}
 */
export function failureToInstantiate() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiateStreaming(...args);
      instance.catch((error) => reject(named(error)));
      return instance;
    };
  });
}

/** @param {Error} error */
function named({ name, message }) {
  const renamed = (/** @type {string} */ name, /** @type {string} */ text) =>
    Object.assign(new Error(text), { name });
  if (/Content.Security.Policy|CSP/i.test(message)) return renamed("PolicyError", "WebAssembly");
  return renamed(
    name === "RangeError" || /out of memory/i.test(message) ? "OutOfMemoryError" : "WasmError",
    message,
  );
}
