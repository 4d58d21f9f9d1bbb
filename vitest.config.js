import { defineConfig } from "vitest/config";
import { gameBundles } from "./tools/vite/game/bundles.js";
import { dracoWorker } from "./tools/vite/libraries/draco-worker.js";
import { extensionFiles } from "./tools/vite/python/extensions.js";
import { sandboxFiles } from "./tools/vite/python/lab.js";
import { pythonRuntime } from "./tools/vite/python/runtime.js";

export default defineConfig({
  plugins: [pythonRuntime(), sandboxFiles(), extensionFiles(), gameBundles(), dracoWorker()],
  test: {
    include: ["tests/page/**/*.test.js"],
    // A file that needs a document begins with `// @vitest-environment happy-dom`.
    environment: "node",
    pool: "threads",
    // Node runs this arithmetic much faster by itself, where a call to an import goes through no getter.
    server: { deps: { external: [/web.toys.(raster|picture|mould)/] } },
    // Only a test that hangs should fail by the clock.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
