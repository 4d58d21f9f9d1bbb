import { createHash } from "node:crypto";
import { beforeEach, expect, test, vi } from "vitest";

const SITE = "https://games.test/";
const [SCRIPT, MUSIC, HERO, ROCK] = ["game.js", "music.mp3", "hero.glb", "rock.glb"].map(
  (name) => `assets/${name}`,
);
const integrityOf = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

/** By cache, then by address. */
let kept;
/** By path, what answers in the file's place. */
let faults;

beforeEach(() => {
  kept = new Map();
  faults = {};
  const open = async (name) => {
    const cache = kept.get(name) ?? kept.set(name, new Map()).get(name);
    return {
      match: async (url) => cache.get(url)?.clone(),
      delete: async (url) => cache.delete(url),
      async put(url, response) {
        if (response.status === 206) throw new TypeError("Partial response is unsupported");
        cache.set(url, response);
      },
    };
  };
  const match = async (url) => [...kept.values()].find((cache) => cache.has(url))?.get(url);
  vi.stubGlobal("caches", { open, match, keys: async () => [...kept.keys()] });
  vi.stubGlobal("self", { registration: { scope: SITE } });
  vi.stubGlobal("fetch", async (url, { cache, integrity }) => {
    const path = url.slice(SITE.length);
    const response = faults[path]?.(cache) ?? new Response(path);
    if (integrity && integrity !== integrityOf(await response.clone().text())) throw new TypeError();
    return response;
  });
});

/** A release's worker. Each file holds its own path, unless the release names other `contents`. */
async function workerOf(name, contents = {}) {
  vi.resetModules();
  const files = [SCRIPT, MUSIC, HERO, ROCK].map((path) => [path, integrityOf(contents[path] ?? path)]);
  vi.stubGlobal("RELEASE", {
    name,
    files: Object.fromEntries(files),
    pages: { "": { mark: "index", needs: [] }, "game/": { mark: "index", needs: [SCRIPT, MUSIC] } },
    sets: { models: [HERO, ROCK] },
  });
  const paths = () => [...kept.get(`playbench ${SITE} ${name}`).keys()].map((url) => url.slice(SITE.length));
  return { ...(await import("../../../../web/kit/offline/storing.js")), paths };
}

const notFound = () => new Response("", { status: 404 });

test("music that the browser's cache answers for with a 206 is fetched anew", async () => {
  faults[MUSIC] = (cache) => (cache === "reload" ? undefined : new Response(MUSIC, { status: 206 }));
  const { storeVisit, paths } = await workerOf("1");
  expect(await storeVisit("game/", [])).toBe(true);
  expect(paths().sort()).toEqual(["", SCRIPT, MUSIC, "game/"]);
});

test.each([MUSIC, HERO, "index.html"])(
  "a page is stored without %s, which the next try adds",
  async (path) => {
    faults[path] = notFound;
    const { storeVisit, paths } = await workerOf("1");
    expect(await storeVisit("game/", [SITE + ROCK])).toBe(false);
    expect(paths()).toEqual(expect.arrayContaining(["game/", SCRIPT, ROCK]));
    faults = {};
    expect(await storeVisit("game/", [SITE + ROCK])).toBe(true);
    expect(paths()).toEqual(expect.arrayContaining(["", MUSIC, HERO]));
  },
);

test.each([
  [SCRIPT, notFound],
  [SCRIPT, () => new Response("<html>")],
  ["game/index.html", () => new Response("of another release")],
])("a page is not stored until %s is right", async (path, fault) => {
  faults[path] = fault;
  const { storeVisit, paths } = await workerOf("1");
  expect(await storeVisit("game/", [])).toBe(false);
  expect(paths()).not.toContain("game/");
  faults = {};
  await storeVisit("game/", []);
  expect(paths()).toContain("game/");
});

test.each([
  [MUSIC, true],
  [SCRIPT, false],
  [HERO, false],
])("a new release that cannot get its %s takes the old one's place: %s", async (path, takes) => {
  await (await workerOf("1")).storeVisit("game/", [SITE + ROCK]);
  const { storeWhatWasStored } = await workerOf("2", { [path]: "not on the host yet" });
  const [{ status }] = await Promise.allSettled([storeWhatWasStored()]);
  expect(status).toBe(takes ? "fulfilled" : "rejected");
});
