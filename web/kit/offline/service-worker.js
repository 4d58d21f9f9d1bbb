// Keeps the pages that a player has visited, each whole, for offline play.
//
// A page comes from the network when there is one, and all else has its content's hash in its name, so two
// releases never mix. A new release's worker stores its own copies, then waits until no game is open.
import { createPartialResponse } from "workbox-range-requests";

/** With a connection slower than this, the stored page is the better one. */
const PATIENCE_MS = 4000;
const KEPT_FILES = /\/(assets\/|runtime\/|app\.webmanifest$)/;

// The DOM's types, which the rest of the site is checked against, do not describe a service worker.
const worker = /** @type {any} */ (self);
const at = (/** @type {string} */ path) => new URL(path, worker.registration.scope).href;
const family = `playbench ${worker.registration.scope} `;
const ownCache = family + RELEASE.name;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepWhatWasKept());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(keep(pageOf(event.source.url)));
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const page = pageOf(request.url);
  if (page !== undefined) event.respondWith(freshOrStored(request, page));
  else if (request.url.startsWith(at("")) && KEPT_FILES.test(request.url))
    event.respondWith(storedOrFresh(request));
};

/** @param {string} url */
function pageOf(url) {
  const bare = url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return Object.keys(RELEASE.pages).find((page) => at(page) === bare);
}

/**
 * The page itself is stored last, so one that is there has all that it needs.
 * @param {string} [page]
 */
async function keep(page) {
  const cache = await caches.open(ownCache);
  if (page === undefined || (await cache.match(at(page)))) return;
  const store = async (/** @type {string} */ url) => {
    if (await cache.match(url)) return;
    const earlier = await caches.match(url);
    await (earlier ? cache.put(url, earlier) : cache.add(url));
  };
  const needs = RELEASE.pages[page];
  await Promise.all([...needs.map(at).map(store), cache.add(at(`${page}app.webmanifest`))]);

  const response = await fetch(at(`${page}index.html`), { cache: "no-cache" });
  const html = await response.text();
  // The host may have moved on to another release meanwhile.
  const used = html.match(/assets\/[^"]+/g) ?? [];
  if (!response.ok || !used.every((path) => needs.includes(path)))
    throw new Error(`${page} is not of this release`);
  await cache.put(at(page), new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function keepWhatWasKept() {
  for (const page of Object.keys(RELEASE.pages)) if (await caches.match(at(page))) await keep(page);
}

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(family) && name !== ownCache);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} page
 */
async function freshOrStored(request, page) {
  const stored = await caches.match(at(page), { cacheName: ownCache });
  if (!stored) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 500 ? response : stored),
    () => stored,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored))]);
}

/** @param {Request} request */
async function storedOrFresh(request) {
  const stored = await caches.match(request.url);
  if (!stored) return fetch(request);
  // Safari plays music only from a server that answers ranges.
  return request.headers.has("range") ? createPartialResponse(request, stored) : stored;
}
