// Reads the offline copy. What is not as it was built is thrown out, so a spoilt copy heals.
import { isPage } from "../base/download.js";
import { at, OWN_CACHE, otherCaches, pathOf } from "./release.js";

/** Such a name has one content, in whichever release. */
export const HASHED = /^(assets|runtime)\//;

/**
 * A file's sound copy from any release, this one's first.
 * @param {string} path
 */
export async function stored(path) {
  for (const name of [OWN_CACHE, ...(await otherCaches())]) {
    const cache = await caches.open(name);
    const response = await cache.match(at(path), { ignoreVary: true });
    if (!response) continue;
    if (await isSound(path, response)) return response;
    if (name === OWN_CACHE || HASHED.test(path)) await cache.delete(at(path), { ignoreVary: true });
  }
  return undefined;
}

/**
 * @param {string} path
 * @param {Response} response
 */
export async function isSound(path, response) {
  if (response.status !== 200) return false;
  const integrity = RELEASE.files[path];
  // Only its own worker has the hash of another release's file.
  if (!integrity) return !(HASHED.test(path) && isPage(response));
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** An older worker serves its copies for as long as a game is open, and may not check them. */
export async function healOtherCaches() {
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const path = pathOf(request.url);
      const response = HASHED.test(path) && (await cache.match(request));
      if (response && !(await isSound(path, response))) await cache.delete(request);
    }
  }
}
