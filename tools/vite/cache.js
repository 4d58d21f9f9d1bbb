import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { CACHE } from "./layout.js";

/**
 * The path of a file that is made only when it is missing. A stopped build leaves no half of one.
 * @param {string} name holds a fingerprint of the inputs
 * @param {() => Promise<string | Uint8Array>} make
 */
export async function cached(name, make) {
  const path = join(CACHE, name);
  if (!existsSync(path)) {
    const content = await make();
    const draft = `${path}.${crypto.randomUUID()}`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, content);
    await rename(draft, path);
  }
  return path;
}
