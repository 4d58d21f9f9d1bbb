import { statSync } from "node:fs";
import { normalizePath } from "vite";
import { packRules } from "../python/rules.js";
import { subsetFonts } from "./fonts.js";
import { models, sounds } from "./media.js";

const PREFIX = "virtual:game/";

/**
 * `virtual:game/<name>` holds all that Python made for a game: rules, catalogue, models and sounds,
 * and its fonts. Editing a source of it reloads the page.
 * @returns {import("vite").Plugin}
 */
export function gameBundles() {
  return {
    name: "game-bundles",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      const rules = await packRules(name);
      const { files, fonts } = await subsetFonts(name);
      for (const file of [...rules.files, ...files]) this.addWatchFile(file);

      // Each file is imported, so that Vite gives it a hashed name; a marker holds its place in the JSON.
      /** @type {string[]} */
      const linked = [];
      const link = (/** @type {string} */ path) => `@url${linked.push(normalizePath(path)) - 1}`;
      const bundle = JSON.stringify({
        name,
        catalogue: rules.catalogue,
        facts: rules.facts,
        rules: { game: name, bridge: rules.bridge, url: link(rules.zip), size: statSync(rules.zip).size },
        models: models(name, link),
        sounds: sounds(name, link),
        fonts: fonts.map(({ path, ...face }) => ({ ...face, url: link(path) })),
      });
      const imports = linked.map(
        (path, index) => `import url${index} from ${JSON.stringify(`${path}?url`)};`,
      );
      return `${imports.join("\n")}\nexport default ${bundle.replace(/"@(url\d+)"/g, "$1")};`;
    },
  };
}
