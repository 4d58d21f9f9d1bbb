// A bot as a file, which is its text and nothing else.

/** @import { GameName } from "../types.js" */

export const MOST_KILOBYTES = 200;
export const MOST_BYTES = MOST_KILOBYTES * 1000;

/** By byte order mark. Notepad and PowerShell may save in these. */
const ENCODINGS = new Map([
  ["255,254", "utf-16le"],
  ["254,255", "utf-16be"],
]);

/** Names that only one game's view has. */
const SIGNS = {
  "odd-arms": /["'](hero|enemies|crystals|move|nova|dash|odd-arms)["']/,
  "crazy-tanks": /["'](tanks|wind|aiming|charge|fire|bearing|crazy-tanks)["']/,
};

/** Its message is the key of the words that tell the reader why. */
export class NotABot extends Error {}

/**
 * @param {Blob} file
 * @returns {Promise<string>} with the editor's line ends
 */
export async function readSource(file) {
  if (file.size > MOST_BYTES) throw new NotABot("open.tooLarge");
  const buffer = await file.arrayBuffer().catch(() => {
    throw new NotABot("open.unreadable");
  });
  const bytes = new Uint8Array(buffer);
  const encoding = ENCODINGS.get(bytes.slice(0, 2).join());
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new NotABot("open.notText");
  if (/^\s*\{(\\rtf|\s*"(cells|nbformat)")/.test(text)) throw new NotABot("open.notPlain");
  if (!text.trim()) throw new NotABot("open.empty");
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new NotABot("open.encoding");
  }
}

/**
 * The game that a text is plainly written for.
 * @param {string} source
 */
export function gameOf(source) {
  const [game, other] = /** @type {GameName[]} */ (Object.keys(SIGNS)).filter((name) =>
    SIGNS[name].test(source),
  );
  return other ? undefined : game;
}

/** @param {string} name of a bot. Its file's needs no quotes in a shell. */
export const fileName = (name) =>
  `${
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("_") ?? "bot"
  }.py`;

/** @param {string} file its name */
export const botName = (file) => file.replace(/(\.py)?(\.txt)?$/i, "") || file;
