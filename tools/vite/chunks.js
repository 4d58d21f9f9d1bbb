import { basename, dirname } from "node:path";

/** @import { Rolldown } from "vite" */

const isPage = (/** @type {string} */ id) => id.endsWith(".html");

/**
 * Names the file for a module that some page starts with: one for each set of pages that share code.
 * Left alone, the bundler cuts those apart for every part that loads later, into forty requests.
 * @type {Rolldown.CodeSplittingNameFunction}
 */
export function startingChunk(id, graph) {
  const isEntry = graph.getModuleInfo(id)?.importers.some(isPage);
  const starters = pagesThatReach(id, graph, ["importers"]);
  if (isEntry || /\.(html|css)$/.test(id) || starters.length === 0) return null;
  // It changes seldom, and so stays in the browser's cache from one release to the next.
  if (id.includes("node_modules/three/")) return "three";
  const users = pagesThatReach(id, graph, ["importers", "dynamicImporters"]);
  if (users.length === 1) return users[0];
  const initials = (/** @type {string[]} */ pages) => pages.map(([initial]) => initial).join("");
  // A page that needs it only later does not start with it.
  return starters.length === users.length
    ? `kit-${initials(users)}`
    : `kit-${initials(starters)}-${initials(users)}`;
}

/**
 * @param {string} id
 * @param {Rolldown.ChunkingContext} graph
 * @param {("importers" | "dynamicImporters")[]} ways
 */
function pagesThatReach(id, graph, ways) {
  const reached = new Set([id]);
  for (const module of reached) {
    for (const importer of ways.flatMap((way) => graph.getModuleInfo(module)?.[way] ?? []))
      reached.add(importer);
  }
  const pages = [...reached].filter(isPage);
  return pages.map((page) => basename(dirname(page))).sort();
}

/**
 * Gives the Lab its own copy of each script. It uses a little of every shared file, so sharing would cut
 * the games' files into half as many again.
 * @returns {import("vite").Plugin}
 */
export function labCopies() {
  const mark = "?lab";
  return {
    name: "lab-copies",
    apply: "build",
    enforce: "pre",
    async resolveId(source, importer, options) {
      if (!importer?.endsWith(mark) && !importer?.endsWith("/lab/index.html")) return null;
      const found = await this.resolve(source, importer.replace(mark, ""), options);
      const isScript = found && (found.id.startsWith("\0") || /\.m?js$/.test(found.id));
      return isScript ? { ...found, id: found.id + mark } : found;
    },
    async load(id) {
      // A virtual module's own plugin knows it only by its plain name.
      const isVirtual = id.startsWith("\0") && id.endsWith(mark);
      return isVirtual ? (await this.load({ id: id.replace(mark, "") })).code : null;
    },
  };
}
