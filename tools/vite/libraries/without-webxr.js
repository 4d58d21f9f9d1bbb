const MANAGER = /^class WebXRManager extends EventDispatcher \{$.*?^\}$/ms;

/** All that the renderer asks of it outside a headset. Check that again after raising three's version. */
const IDLE_MANAGER = `class WebXRManager extends EventDispatcher {
  enabled = false;
  isPresenting = false;
  getEnvironmentBlendMode() {}
  setAnimationLoop() {}
  dispose() {}
}`;

/**
 * three's renderer always makes its WebXR support, so the bundler cannot see that no game uses it.
 * @returns {import("vite").Plugin}
 */
export function withoutWebXr() {
  return {
    name: "without-webxr",
    apply: "build",
    transform: {
      filter: { id: /three\/build\/three\.module\.js$/ },
      handler(code) {
        if (!MANAGER.test(code)) throw new Error("three.module.js no longer has a class WebXRManager.");
        return { code: code.replace(MANAGER, IDLE_MANAGER), map: null };
      },
    },
  };
}
