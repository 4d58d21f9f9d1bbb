import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { cached } from "../cache.js";
import { fingerprint } from "../layout.js";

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
  return {
    name: "compress",
    apply: (_, { command, mode }) => command === "build" && mode === "production",
    async writeBundle({ dir = "" }, bundle) {
      const names = Object.keys(bundle).filter((name) => COMPRESSIBLE.test(name));
      await Promise.all(names.map((name) => writeTwins(join(dir, name))));
    },
  };
}

/** @param {string} path */
export async function writeTwins(path) {
  const bytes = await readFile(path);
  for (const [suffix, encode] of Object.entries(ENCODERS)) {
    await copyFile(
      await cached(`twins/${fingerprint(bytes)}.${suffix}`, () => encode(bytes)),
      `${path}.${suffix}`,
    );
  }
}
