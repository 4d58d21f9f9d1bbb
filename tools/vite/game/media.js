// Finds a game's models and sounds under `assets/`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { ASSETS } from "../layout.js";

/** The folders behind each side of the set switch. A later folder's files and label win. */
const SETS = { detailed: ["sculpted", "tripo"], simple: ["simple"] };

const readJson = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * @param {string} game
 * @returns {[string, {file: string, anchor: string, size: number, mode?: string}][]}
 */
const slotsOf = (game) => Object.entries(readJson(join(ASSETS, "models", game, "slots.json")));

/**
 * The one mode that needs a model or sound. Undefined for one that all need, and for any other file.
 * @param {string} path of the source file
 */
export function modeOf(path) {
  const [kind, game, folder, file] = relative(ASSETS, path).split(sep);
  if (kind === "models") return slotsOf(game).find(([, slot]) => slot.file === file)?.[1].mode;
  return kind === "sounds" && file ? folder : undefined;
}

/**
 * @param {string} game
 * @param {(path: string) => string} link
 */
export function models(game, link) {
  const home = join(ASSETS, "models", game);
  if (!existsSync(home)) return undefined;
  const slots = slotsOf(game);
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
  const shapesOf = (/** @type {string | undefined} */ mode) =>
    Object.fromEntries(
      slots
        .filter(([, row]) => row.mode === mode)
        .map(([slot, { anchor, size }]) => [slot, { anchor, size }]),
    );
  const modes = new Set(slots.flatMap(([, { mode }]) => mode ?? []));
  return {
    slots: shapesOf(undefined),
    modes: Object.fromEntries([...modes].map((mode) => [mode, shapesOf(mode)])),
    sets: Object.fromEntries(sets),
  };
}

/**
 * A mode's own sounds are in a folder of its name.
 * @param {string} game
 * @param {(path: string) => string} link
 */
export function sounds(game, link) {
  const home = join(ASSETS, "sounds", game);
  const urlsIn = (/** @type {string} */ folder) => {
    const files = readdirSync(folder).filter((name) => name.endsWith(".mp3"));
    return Object.fromEntries(files.map((name) => [basename(name, ".mp3"), link(join(folder, name))]));
  };
  const modes = readdirSync(home, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return {
    common: urlsIn(home),
    modes: Object.fromEntries(modes.map(({ name }) => [name, urlsIn(join(home, name))])),
  };
}
