import { readFileSync } from "node:fs";
import { mkdir, readFile, rm, utimes, writeFile } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import { BUILT, fingerprint, GAMES, PAGES, WEB } from "../layout.js";
import { RUNTIME_FOLDER } from "../python/runtime.js";
import { GUARD } from "./boot-guard.js";
import { writeTwins } from "./compress.js";
import { licences, PACKAGE_LIST } from "./licences.js";
import { filesOf } from "./needs.js";
import { PREVIEW, standingAlone, webManifest, withLinkPreview, withoutIndents } from "./pages.js";
import { release } from "./release.js";
import { setOf } from "./sets.js";
import { serviceWorker, workersPackages } from "./side-builds.js";

/** @import { Files } from "./release.js" */

/**
 * @typedef {object} Build
 * @property {string} dir
 * @property {Files} files
 * @property {Map<string, string | undefined>} sets by path
 * @property {string} worker the service worker's code
 * @property {string} licences
 */

const MANIFEST = "manifest.json";

/**
 * Finishes the whole site, and a site for each game alone. Those share the hashed files, and differ in their
 * pages, manifests and service worker. `sites.json` lists each one's files for `playbench export`.
 * It is written last of all, and so marks a build as whole.
 * @returns {import("vite").Plugin}
 */
export function sites() {
  const begun = new Date();
  /** @type {import("vite").Manifest} */
  let manifest;
  /** @type {import("./licences.js").Package[]} */
  let packages;
  return {
    name: "sites",
    apply: "build",
    config: () => ({ build: { manifest: MANIFEST, license: { fileName: PACKAGE_LIST } } }),
    transformIndexHtml: {
      order: "post",
      handler: () => [{ tag: "link", attrs: { rel: "manifest", href: "app.webmanifest" }, injectTo: "head" }],
    },
    async renderStart({ dir = "" }) {
      if (resolve(dir) === BUILT) await rm(BUILT, { recursive: true, force: true });
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        // The bundler's reports are for this plugin, and no part of the site.
        [manifest, packages] = [MANIFEST, PACKAGE_LIST].map((name) => {
          const { source } = /** @type {import("vite").Rolldown.OutputAsset} */ (bundle[name]);
          delete bundle[name];
          return JSON.parse(Buffer.from(source).toString());
        });
      },
    },
    writeBundle: {
      order: "post",
      sequential: true,
      async handler({ dir = "" }, bundle) {
        const worker = await serviceWorker();
        /** @type {Build} */
        const build = {
          dir,
          files: new Map(),
          sets: new Map(),
          worker: worker.code,
          licences: licences([...packages, ...(await workersPackages(manifest)), ...worker.packages]),
        };
        for (const file of Object.values(bundle)) {
          build.files.set(file.fileName, await readFile(join(dir, file.fileName)));
          build.sets.set(file.fileName, setOf(file));
        }
        const pages = pagesOf(build.files, manifest);
        const listing = { site: await writeSite(build, "", pages) };
        for (const { name, html, needs, preview } of pages.filter((page) => GAMES.includes(page.name))) {
          const alone = [{ name: "", html: standingAlone(html), needs, preview }];
          Object.assign(listing, { [name]: await writeSite(build, `alone/${name}`, alone) });
        }
        await writeFile(join(dir, "sites.json"), JSON.stringify(listing));
        // A source that was edited during the build must look newer than the build.
        await utimes(join(dir, "sites.json"), begun, begun);
      },
    },
  };
}

/**
 * @param {Files} files
 * @param {import("vite").Manifest} manifest
 */
function pagesOf(files, manifest) {
  const shared = [GUARD, ...[...files.keys()].filter((path) => path.startsWith(RUNTIME_FOLDER))];
  return PAGES.flatMap((name) => {
    const path = posix.join(name, "index.html");
    if (!files.has(path)) return [];
    const html = withLinkPreview(withoutIndents(String(files.get(path))));
    const preview = readFileSync(join(WEB, name || "front", PREVIEW));
    return { name, html, preview, needs: [...shared, ...filesOf(manifest, path)] };
  });
}

/**
 * @param {Build} build
 * @param {string} folder where in it the site's own files go
 * @param {{name: string, html: string, needs: string[], preview: Uint8Array}[]} pages
 * @returns {Promise<Record<string, string>>} for each path in the site, its path in the build
 */
async function writeSite({ dir, files, sets, worker, licences }, folder, pages) {
  /** @type {Files} */
  const own = new Map([["licences.txt", licences]]);
  const marked = pages.map(({ name, html, needs, preview }) => {
    // Only a chat app asks for it, so it is none of the page's needs, which are stored for offline play.
    own.set(posix.join(name, PREVIEW), preview);
    const mark = fingerprint(html);
    const manifest = posix.join(name, "app.webmanifest");
    own.set(manifest, webManifest(html));
    own.set(
      posix.join(name, "index.html"),
      html.replace("</head>", `<meta name="release" content="${mark}"></head>`),
    );
    return { name, html, mark, needs: [...needs, manifest, "licences.txt"] };
  });
  const described = await release(marked, new Map([...files, ...own]), sets);
  own.set("sw.js", `const RELEASE = ${JSON.stringify(described)};\n${worker}`);
  for (const [path, content] of own) {
    await mkdir(join(dir, folder, posix.dirname(path)), { recursive: true });
    await writeFile(join(dir, folder, path), content);
    if (/\.(txt|html|js)$/.test(path)) await writeTwins(join(dir, folder, path));
  }
  return Object.fromEntries([
    ...pages.flatMap(({ needs }) => needs.map((path) => [path, path])),
    ...[...own.keys()].map((path) => [path, posix.join(folder, path)]),
  ]);
}
