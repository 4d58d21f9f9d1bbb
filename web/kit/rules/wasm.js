// Stands between Pyodide and the WebAssembly of the rules' worker.

const WASM = "application/wasm";

/** A worker cannot tell an iPad from a Mac. Safari 26 still names iOS 18, but has a version of its own. */
const APPLE = /iPhone|iPad|iPod|Macintosh/;
const UNAFFECTED = /(Chrome|Firefox)\/|Version\/(2[6-9]|[3-9]\d)/;

/**
 * Pyodide compiles two small wasm-gc modules as it starts, which crashes some releases of iOS 18
 * (pyodide/pyodide#5428 and #5670). For each, a `CompileError` sends it down a plain JavaScript path.
 */
export function avoidWasmGcOnApple() {
  if (!APPLE.test(navigator.userAgent) || UNAFFECTED.test(navigator.userAgent)) return;
  const refusal = () => new WebAssembly.CompileError("wasm-gc is avoided here");
  // The loader compiles nothing else this way.
  WebAssembly.compile = () => Promise.reject(refusal());
  // The runtime makes other modules this way, and needs them.
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw refusal();
      return new Module(bytes);
    },
  });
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
