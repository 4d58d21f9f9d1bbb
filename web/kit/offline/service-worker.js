// Keeps the pages that a player has visited, each whole, for offline play.
//
// A page comes from the network when there is one, and all else has its content's hash in its name, so two
// releases never mix. A new release's worker stores its own copies, then waits until no game is open.
import { clientsClaim } from "workbox-core";
import { RangeRequestsPlugin } from "workbox-range-requests";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { isPage } from "../base/download.js";
import { notStored } from "./not-stored.js";
import { at, OWN_CACHE, otherCaches, pathOf, SCOPE, worker } from "./release.js";
import { HASHED, healOtherCaches, isSound, stored } from "./stored.js";
import { storeSetsOf, storeVisit, storeWhatWasStored } from "./storing.js";

/** With a connection slower than this, the stored page is the better one. */
const PATIENCE_MS = 4000;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(healOtherCaches().then(storeWhatWasStored));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherCaches());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(hearOfVisit(event.source, event.data));
clientsClaim();

registerRoute(
  ({ url }) => url.href.startsWith(SCOPE) && isBuiltFile(pathOf(url.href)),
  new CacheFirst({
    cacheName: OWN_CACHE,
    plugins: [
      {
        cachedResponseWillBeUsed: ({ request }) => stored(pathOf(request.url)),
        // The browser's own cache may hold the page that a host once sent in a file's place.
        fetchDidSucceed: async ({ request, response }) =>
          isPage(response) ? fetch(request.url, { cache: "reload" }) : response,
        async cacheWillUpdate({ request, response }) {
          const path = pathOf(request.url);
          return RELEASE.files[path] && (await isSound(path, response)) ? response : undefined;
        },
        handlerDidRespond: async ({ request, event }) => event.waitUntil(storeSetsOf([pathOf(request.url)])),
      },
      // Safari plays music only from a server that answers ranges.
      new RangeRequestsPlugin(),
    ],
  }),
);

registerRoute(
  ({ url }) => pageOf(url.href) !== undefined,
  ({ url, request }) => {
    const page = pageOf(url.href) ?? "";
    // A page's relative paths need its last slash.
    if (`${pathOf(url.href)}/` === page) return Promise.resolve(Response.redirect(at(page) + url.search));
    return freshOrStored(request, page);
  },
);

/** @param {string} path */
function isBuiltFile(path) {
  return HASHED.test(path) || Object.hasOwn(RELEASE.files, path);
}

/** @param {string} url */
function pageOf(url) {
  if (!url.startsWith(SCOPE)) return undefined;
  const path = pathOf(url).replace(/index\.html$/, "");
  return [path, `${path}/`].find((page) => Object.hasOwn(RELEASE.pages, page));
}

/**
 * @param {{url: string, postMessage: (message: string) => void}} client
 * @param {{fetched?: string[]}} visit
 */
async function hearOfVisit(client, { fetched = [] }) {
  const page = pageOf(client.url);
  if (page !== undefined && !(await storeVisit(page, fetched))) client.postMessage("incomplete");
}

async function dropOtherCaches() {
  for (const name of await otherCaches()) await caches.delete(name);
}

/**
 * @param {Request} request
 * @param {string} page
 * @returns {Promise<Response>}
 */
async function freshOrStored(request, page) {
  const copy = await stored(page);
  if (!copy) return fetch(request).catch(() => notStored(RELEASE.pages[page].language));
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 500 ? response : copy),
    () => copy,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}
