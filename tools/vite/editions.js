import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import { build } from "vite";
import { BUILT, fingerprint, GAMES, WEB } from "./layout.js";
import { licences } from "./licences.js";
import { neededBy, standingAlone, webManifest } from "./pages.js";

/** @import { Files } from "./pages.js" */

/** Fetched only by a player who imports such a model, so not stored ahead for offline play. */
const DECODERS = /draco|basis|ktx2/i;

/**
 * Finishes the whole site and each game standing alone. Those share the hashed files, and differ in their
 * pages, manifests and service worker. `editions.json` lists each one's files for `playbench export`.
 * It is written last of all, and so marks a build as whole.
 * @returns {import("vite").Plugin}
 */
export function editions() {
  return {
    name: "editions",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler: () => [{ tag: "link", attrs: { rel: "manifest", href: "app.webmanifest" }, injectTo: "head" }],
    },
    async renderStart({ dir = "" }) {
      if (resolve(dir) === BUILT) await rm(BUILT, { recursive: true, force: true });
    },
    writeBundle: {
      order: "post",
      sequential: true,
      async handler({ dir = "" }, bundle) {
        /** @type {Files} */
        const files = new Map(
          Object.values(bundle).map((file) => [file.fileName, "code" in file ? file.code : file.source]),
        );
        const pages = ["", ...GAMES]
          .filter((name) => files.has(posix.join(name, "index.html")))
          .map((name) => {
            const path = posix.join(name, "index.html");
            return { name, html: String(files.get(path)), needs: neededBy(files, path) };
          });
        const worker = await serviceWorker();
        const listing = { site: await writeEdition(dir, "", pages, worker) };
        for (const { name, html, needs } of pages.filter((page) => page.name)) {
          const alone = [{ name: "", html: standingAlone(html), needs }];
          Object.assign(listing, { [name]: await writeEdition(dir, `alone/${name}`, alone, worker) });
        }
        await writeFile(join(dir, "editions.json"), JSON.stringify(listing));
      },
    },
  };
}

/**
 * @param {string} dir the build's
 * @param {string} folder where in it the edition's own files go
 * @param {{name: string, html: string, needs: string[]}[]} pages
 * @param {string} worker
 * @returns {Promise<Record<string, string>>} for each path in the edition, its path in the build
 */
async function writeEdition(dir, folder, pages, worker) {
  const release = {
    name: fingerprint(JSON.stringify(pages)),
    pages: Object.fromEntries(
      pages.map(({ name, needs }) => [name && `${name}/`, needs.filter((path) => !DECODERS.test(path))]),
    ),
  };
  const own = [
    ["licences.txt", licences()],
    ["sw.js", `const RELEASE = ${JSON.stringify(release)};\n${worker}`],
    ...pages.flatMap(({ name, html }) => [
      [posix.join(name, "index.html"), html],
      [posix.join(name, "app.webmanifest"), webManifest(html)],
    ]),
  ];
  for (const [path, content] of own) {
    await mkdir(join(dir, folder, posix.dirname(path)), { recursive: true });
    await writeFile(join(dir, folder, path), content);
  }
  return Object.fromEntries([
    ...pages.flatMap(({ needs }) => needs.map((path) => [path, path])),
    ...own.map(([path]) => [path, posix.join(folder, path)]),
  ]);
}

async function serviceWorker() {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      write: false,
      lib: { entry: join(WEB, "kit/offline/service-worker.js"), formats: ["iife"], name: "offline" },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput[]} */ (result)[0].output[0].code;
}
