// Fills the offline copy. Nothing goes in unchecked, and whatever fails is tried again at the next call.
import { at, OWN_CACHE, pathOf } from "./release.js";
import { stored } from "./stored.js";

/** A game plays without a sound, a font or a picture. */
const ESSENTIAL = /\.(js|css|wasm|glb)$/;

/** @type {Map<string, Promise<boolean>>} */
const underWay = new Map();
/** @type {Set<string>} pages and sets that need no second look, for a page reports after every fetch */
const whole = new Set();

/** @param {string} path of a page, or of a set's receipt */
const isWhole = async (path) =>
  whole.has(path) && caches.match(at(path), { cacheName: OWN_CACHE, ignoreVary: true });

/**
 * Stores a page, the sets that it has used, and the front page, for the way back.
 * @param {string} page
 * @param {string[]} fetched the addresses that it has used
 * @returns {Promise<boolean>} whether all of that is stored
 */
export async function storeVisit(page, fetched) {
  const missing = await storeSetsOf(fetched.map(pathOf));
  if (page && "" in RELEASE.pages) missing.push(...(await storePage("")));
  missing.push(...(await storePage(page)));
  return missing.length === 0;
}

/**
 * Stores the whole of each set that one of the files belongs to.
 * @param {string[]} paths
 * @returns {Promise<string[]>} the files that failed
 */
export async function storeSetsOf(paths) {
  const missing = [];
  for (const [name, files] of Object.entries(RELEASE.sets)) {
    if (files.some((path) => paths.includes(path))) missing.push(...(await storeSet(name)));
  }
  return missing;
}

/** A new release stores the pages and sets that the player had of earlier ones, or does not take their place. */
export async function storeWhatWasStored() {
  const had = async (/** @type {string} */ path) => Boolean(await caches.match(at(path)));
  const missing = [];
  for (const [name, [first]] of Object.entries(RELEASE.sets)) {
    if ((await had(receiptOf(name))) || (await had(first))) missing.push(...(await storeSet(name)));
  }
  for (const page of Object.keys(RELEASE.pages))
    if (await had(page)) missing.push(...(await storePage(page)));
  const lacking = missing.find((path) => ESSENTIAL.test(path) || Object.hasOwn(RELEASE.pages, path));
  if (lacking !== undefined) throw new Error(`${at(lacking)} could not be stored`);
}

/**
 * The page itself is stored last, so one that is there can be played.
 * @param {string} page
 */
async function storePage(page) {
  if (await isWhole(page)) return [];
  const { needs, mark } = RELEASE.pages[page];
  const results = await Promise.all(needs.map(storeFile));
  const missing = needs.filter((_, index) => !results[index]);
  const fetchPage = async () => {
    const response = await fetch(at(`${page}index.html`), { cache: "no-cache" });
    const html = await response.text();
    // Hosts add scripts of their own to pages, so a page is known by its mark and not by a hash.
    if (!response.ok || !html.includes(mark)) throw new Error(`${page} is not of this release`);
    // A redirected response could not answer a navigation.
    return new Response(html, { headers: response.headers });
  };
  const playable = !missing.some((path) => ESSENTIAL.test(path)) && (await once(page, fetchPage));
  if (playable && missing.length === 0) whole.add(page);
  return playable ? missing : [...missing, page];
}

/**
 * Tells the next release that the player has used a set.
 * @param {string} set
 */
const receiptOf = (set) => `sets/${encodeURIComponent(set)}`;

/**
 * One file at a time, since a game is being played meanwhile.
 * @param {string} name
 */
async function storeSet(name) {
  if (await isWhole(receiptOf(name))) return [];
  await once(receiptOf(name), async () => new Response());
  const missing = [];
  for (const path of RELEASE.sets[name]) if (!(await storeFile(path))) missing.push(path);
  if (missing.length === 0) whole.add(receiptOf(name));
  return missing;
}

/** @param {string} path */
function storeFile(path) {
  const fetchWhole = async (/** @type {RequestCache} */ cache) => {
    const response = await fetch(at(path), { integrity: RELEASE.files[path], priority: "low", cache });
    if (response.status !== 200) throw new Error(`${path} came with the status ${response.status}`);
    return response;
  };
  // The browser's own cache may hold a wrong answer, or the 206 that an audio element got.
  return once(
    path,
    async () => (await stored(path)) ?? fetchWhole("default").catch(() => fetchWhole("reload")),
  );
}

/**
 * @param {string} path
 * @param {() => Promise<Response>} obtain called unless the path is stored, or being stored
 * @returns {Promise<boolean>} whether it is stored
 */
function once(path, obtain) {
  const store = async () => {
    try {
      const cache = await caches.open(OWN_CACHE);
      if (!(await cache.match(at(path), { ignoreVary: true }))) await cache.put(at(path), await obtain());
      return true;
    } catch {
      return false;
    }
  };
  const storing = underWay.get(path) ?? store().finally(() => underWay.delete(path));
  underWay.set(path, storing);
  return storing;
}
