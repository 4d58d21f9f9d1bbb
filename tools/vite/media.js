// Finds a game's models and sounds under `assets/`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ASSETS } from "./layout.js";

/** The folders behind each side of the set switch. A later folder's files and label win. */
const SETS = { detailed: ["sculpted", "tripo"], simple: ["simple"] };

const readJson = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * @param {string} game
 * @param {(path: string) => string} link
 */
export function models(game, link) {
  const home = join(ASSETS, "models", game);
  if (!existsSync(home)) return undefined;
  /** @type {[string, {file: string, anchor: string, size: number}][]} */
  const slots = Object.entries(readJson(join(home, "slots.json")));
  const sets = Object.entries(SETS).map(([name, layers]) => {
    const folders = layers
      .map((layer) => join(home, layer))
      .filter((folder) => existsSync(join(folder, "provenance.json")))
      .reverse();
    const urls = slots.map(([slot, { file }]) => {
      const path = folders.map((folder) => join(folder, file)).find(existsSync);
      if (!path) throw new Error(`The ${name} set has no ${file}: run \`playbench models build ${slot}\`.`);
      return [slot, link(path)];
    });
    return [
      name,
      { label: readJson(join(folders[0], "provenance.json")).label, urls: Object.fromEntries(urls) },
    ];
  });
  return {
    slots: Object.fromEntries(slots.map(([slot, { anchor, size }]) => [slot, { anchor, size }])),
    sets: Object.fromEntries(sets),
  };
}

/**
 * @param {string} game
 * @param {(path: string) => string} link
 */
export function sounds(game, link) {
  const home = join(ASSETS, "sounds", game);
  const files = readdirSync(home).filter((name) => name.endsWith(".mp3"));
  return Object.fromEntries(files.map((name) => [basename(name, ".mp3"), link(join(home, name))]));
}
