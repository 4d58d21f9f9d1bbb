// What the pages' build does not cover: the service worker, and the licences of what workers bundle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { cached } from "../cache.js";
import { fingerprint, ROOT, WEB } from "../layout.js";
import { dracoWorker } from "../libraries/draco-worker.js";
import { PACKAGE_LIST } from "./licences.js";

/** @import { BuildEnvironmentOptions, Manifest, Rolldown } from "vite" */
/** @import { Package } from "./licences.js" */

/** @returns {Promise<{code: string, packages: Package[]}>} */
export async function serviceWorker() {
  const entry = join(WEB, "kit/offline/service-worker.js");
  const { code, list } = await inMemory({ lib: { entry, formats: ["iife"], name: "offline" } });
  return { code, packages: JSON.parse(list) };
}

/**
 * Vite's `build.license` passes over workers, so they are bundled once more, as entries.
 * @param {Manifest} manifest
 * @returns {Promise<Package[]>}
 */
export async function workersPackages(manifest) {
  const workers = Object.values(manifest).filter(({ isWorkerEntry }) => isWorkerEntry);
  const input = workers.map(({ src = "" }) => join(WEB, src));
  const key = fingerprint(readFileSync(join(ROOT, "package-lock.json")), ...workers.map(({ file }) => file));
  const list = async () => (await inMemory({ minify: false, rolldownOptions: { input } })).list;
  return JSON.parse(readFileSync(await cached(`${key}/${PACKAGE_LIST}`, list), "utf8"));
}

/** @param {BuildEnvironmentOptions} options */
async function inMemory(options) {
  const result = await build({
    configFile: false,
    root: WEB,
    logLevel: "error",
    plugins: [dracoWorker()],
    define: { "process.env.NODE_ENV": '"production"' },
    build: { ...options, write: false, license: { fileName: PACKAGE_LIST } },
  });
  const [{ output }] = /** @type {Rolldown.RolldownOutput[]} */ ([result].flat());
  const list = /** @type {Rolldown.OutputAsset} */ (output.find(({ fileName }) => fileName === PACKAGE_LIST));
  return { code: output[0].code, list: String(list.source) };
}
