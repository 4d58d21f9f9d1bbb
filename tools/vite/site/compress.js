import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { cached } from "../cache.js";
import { fingerprint, PACKAGES } from "../layout.js";

const COMPRESSIBLE = /\.(js|css|wasm|glb|svg)$/;

/** @type {Record<string, (bytes: Buffer) => Promise<Buffer>>} */
const ENCODERS = {
  br: (bytes) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } }),
  gz: (bytes) => promisify(gzip)(bytes, { level: 9 }),
};

/**
 * Writes `.br` and `.gz` twins for hosts that serve them. Browsers take only gzip over plain HTTP.
 * @returns {import("vite").Plugin}
 */
export function compress() {
  /** @type {Promise<unknown> | undefined} */
  let ahead;
  return {
    name: "compress",
    apply: (_, { command, mode }) => command === "build" && mode === "production",
    // The runtime takes as long as all the rest of the build, so it is begun first.
    buildStart() {
      ahead = readFile(join(PACKAGES, "pyodide/pyodide.asm.wasm")).then((bytes) => twinOf(bytes, "br"));
    },
    async writeBundle({ dir = "" }, bundle) {
      const names = Object.keys(bundle).filter((name) => COMPRESSIBLE.test(name));
      await Promise.all([ahead, ...names.map((name) => writeTwins(join(dir, name)))]);
    },
  };
}

/** @param {string} path */
export async function writeTwins(path) {
  const bytes = await readFile(path);
  for (const suffix of Object.keys(ENCODERS))
    await copyFile(await twinOf(bytes, suffix), `${path}.${suffix}`);
}

/** @type {Record<string, Promise<string>>} */
const twins = {};

/**
 * @param {Buffer} bytes
 * @param {string} suffix
 */
function twinOf(bytes, suffix) {
  const name = `twins/${fingerprint(bytes)}.${suffix}`;
  twins[name] ??= cached(name, () => ENCODERS[suffix](bytes));
  return twins[name];
}
