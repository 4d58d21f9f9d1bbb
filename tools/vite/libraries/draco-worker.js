import { readFileSync } from "node:fs";
import { join } from "node:path";
import { normalizePath } from "vite";
import { cached } from "../cache.js";
import { fingerprint, PACKAGES } from "../layout.js";

const ID = "virtual:draco-worker";

/**
 * three's DRACOLoader puts its worker together at run time, as a `blob:`, which strict hosts block.
 * `virtual:draco-worker` is the address of the same script as a file.
 * @returns {import("vite").Plugin}
 */
export function dracoWorker() {
  const read = (/** @type {string} */ path) =>
    readFileSync(join(PACKAGES, "three/examples/jsm", path), "utf8");
  return {
    name: "draco-worker",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const work = read("loaders/DRACOLoader.js").match(/^function DRACOWorker\(\).*?^\}/ms)?.[0];
      if (!work) throw new Error("DRACOLoader.js no longer has a function DRACOWorker.");
      const script = `${read("libs/draco/gltf/draco_wasm_wrapper.js")}\n${work}\nDRACOWorker();`;
      const path = await cached(`${fingerprint(script)}/draco-worker.js`, async () => script);
      return `export { default } from ${JSON.stringify(`${normalizePath(path)}?url`)};`;
    },
  };
}
