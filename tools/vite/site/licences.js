import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import project from "../../../package.json" with { type: "json" };
import { PACKAGES, ROOT } from "../layout.js";

/** Where `build.license` lists a bundle's packages. */
export const PACKAGE_LIST = "packages.json";

/** @typedef {{name: string, text?: string}} Package */

const OWN = join(ROOT, "licences");
const read = (/** @type {string[]} */ ...path) => readFileSync(join(...path), "utf8");

/**
 * The notice, the licence of every package that reaches players, and those that packages lack.
 * @param {Package[]} bundled
 */
export function licences(bundled) {
  // A font is no module, so the bundler does not list it.
  const fonts = Object.keys(project.dependencies)
    .filter((name) => name.startsWith("@fontsource/"))
    .map((name) => ({ name, text: read(PACKAGES, name, "LICENSE") }));
  const kept = readdirSync(OWN)
    .filter((file) => file !== "NOTICE.txt")
    .map((file) => ({ name: basename(file, ".txt"), text: read(OWN, file) }));
  const others = bundled.filter(({ name }) => name !== project.name);
  const all = [{ name: "Playbench", text: read(ROOT, "LICENSE") }, ...others, ...fonts, ...kept];
  const sections = [...new Map(all.map(({ name, text }) => [name, text]))].map(([name, text]) => {
    if (!text) throw new Error(`${name} has no licence file: put its licence in licences/${name}.txt.`);
    return `===== ${name} =====\n\n${text.trim()}\n`;
  });
  return [read(OWN, "NOTICE.txt"), ...sections].join("\n\n");
}
