const MANAGER = /^class WebXRManager extends EventDispatcher \{$.*?^\}$/ms;

/** All that the renderer asks of it outside a headset. Check that again after raising three's version. */
const IDLE_MANAGER = `class WebXRManager extends EventDispatcher {
  enabled = false;
  isPresenting = false;
  getEnvironmentBlendMode() {}
  setAnimationLoop() {}
  dispose() {}
}`;

/** @param {string} code */
const withoutLayout = (code) =>
  code
    .replace(/\n\s*\/\/.*/g, "")
    .replace(/\n\s+/g, "\n")
    .replace(/(\\n)(\\t)+/g, "$1");

/**
 * Takes from three what the bundler cannot: WebXR, which its renderer always sets up and no game uses, and the
 * indents and comments in its shaders, which are strings.
 * @returns {import("vite").Plugin}
 */
export function leanThree() {
  return {
    name: "lean-three",
    apply: "build",
    transform: {
      filter: { id: /three\/build\/three\.module\.js$/ },
      handler(code) {
        if (!MANAGER.test(code)) throw new Error("three.module.js no longer has a class WebXRManager.");
        return { code: withoutLayout(code.replace(MANAGER, IDLE_MANAGER)), map: null };
      },
    },
  };
}
