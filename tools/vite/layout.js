import { createHash } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WEB = join(ROOT, "web");
export const ASSETS = join(ROOT, "assets");
export const BUILT = join(ROOT, "src/playbench/built");
export const PYTHON = join(ROOT, "src");
export const PACKAGES = join(ROOT, "node_modules");
export const CACHE = join(PACKAGES, ".cache/playbench");
export const GAMES = ["odd-arms", "crazy-tanks", "board-breaker"];
/** The whole site's, by folder. */
export const PAGES = ["", ...GAMES, "lab"];

/**
 * Names a cached result after everything that went into it.
 * @param {...(string | Uint8Array)} inputs
 */
export function fingerprint(...inputs) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input);
  return hash.digest("hex").slice(0, 10);
}
