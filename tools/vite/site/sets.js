import { posix, relative, resolve, sep } from "node:path";
import { CJK_FONTS } from "../game/fonts.js";
import { modeOf } from "../game/media.js";
import { ASSETS, WEB } from "../layout.js";

/** Decoders, and fonts of other scripts: few players need any one of them. */
const RARELY_NEEDED = new RegExp(
  `draco|basis|ktx2|/(${Object.keys(CJK_FONTS).join("|")})-[^/]*\\.woff2$`,
  "i",
);

/** These go with the common files, because any seed may pick an island, and all three are small. */
const SMALL_MODES = ["islands", "high-tide", "trick-shots"];

/**
 * The set that a built file belongs to. The offline copy takes a set only when a page has used a file of it.
 * Undefined for a file that is stored ahead.
 * @param {import("vite").Rolldown.OutputAsset | import("vite").Rolldown.OutputChunk} file
 */
export function setOf(file) {
  if (RARELY_NEEDED.test(file.fileName)) return posix.basename(file.fileName);
  const sets = "originalFileNames" in file ? file.originalFileNames.map(setOfSource) : [];
  return sets.every(Boolean) ? sets[0] : undefined;
}

/** @param {string} source */
function setOfSource(source) {
  const path = resolve(WEB, source);
  const [kind, game, folder] = relative(ASSETS, path).split(sep);
  const named = modeOf(path);
  const mode = named && !SMALL_MODES.includes(named) ? named : undefined;
  if (kind === "models") return [game, mode ?? "common", folder, kind].join(" ");
  return mode && [game, mode, kind].join(" ");
}
