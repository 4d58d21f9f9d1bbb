import { join } from "node:path";
import { defineConfig } from "vite";
import { labCopies, startingChunk } from "./tools/vite/chunks.js";
import { gameBundles } from "./tools/vite/game/bundles.js";
import { compactShaders } from "./tools/vite/game/shaders.js";
import { BUILT, GAMES, PAGES, ROOT, WEB } from "./tools/vite/layout.js";
import { dracoWorker } from "./tools/vite/libraries/draco-worker.js";
import { leanThree } from "./tools/vite/libraries/lean-three.js";
import { woff2Only } from "./tools/vite/libraries/woff2-only.js";
import { extensionFiles } from "./tools/vite/python/extensions.js";
import { sandboxFiles } from "./tools/vite/python/lab.js";
import { pythonRuntime } from "./tools/vite/python/runtime.js";
import { bootGuard } from "./tools/vite/site/boot-guard.js";
import { compress } from "./tools/vite/site/compress.js";
import { sites } from "./tools/vite/site/sites.js";

const QUIET = { checks: { bundlerTimings: false } };

// `--mode crazy-tanks` builds that game alone.
export default defineConfig(({ mode }) => ({
  root: WEB,
  base: "./",
  appType: "mpa",
  cacheDir: join(ROOT, "node_modules/.vite"),
  plugins: [
    pythonRuntime(),
    sandboxFiles(),
    extensionFiles(),
    gameBundles(),
    compactShaders(),
    dracoWorker(),
    leanThree(),
    labCopies(),
    bootGuard(),
    compress(),
    sites(),
  ],
  css: { postcss: { plugins: [woff2Only] } },
  worker: { format: "es", plugins: () => [dracoWorker()], rolldownOptions: QUIET },
  build: {
    outDir: BUILT,
    // `--outDir` may name a folder of the user's. The sites plugin clears only our own.
    emptyOutDir: false,
    assetsInlineLimit: 0,
    // Every browser that can play preloads modules by itself.
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 900,
    reportCompressedSize: false,
    rolldownOptions: {
      ...QUIET,
      output: { codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: startingChunk }] } },
      input: (GAMES.includes(mode) ? [mode] : PAGES).map((page) => join(WEB, page, "index.html")),
    },
  },
}));
