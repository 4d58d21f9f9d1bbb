import { writeFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * Writes `contents.json` last of all, which marks the build as whole.
 * @returns {import("vite").Plugin}
 */
export function contents() {
  return {
    name: "contents",
    writeBundle: {
      order: "post",
      sequential: true,
      handler: ({ dir = "" }, bundle) =>
        writeFile(join(dir, "contents.json"), JSON.stringify(Object.keys(bundle))),
    },
  };
}
