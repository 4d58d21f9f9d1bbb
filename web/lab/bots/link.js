// A bot in a link's fragment, which no server ever sees: `#bot=`, then JSON, deflated, in URL-safe Base64.
import * as v from "valibot";
import { asObject, readRecord } from "../../kit/storage/format.js";
import { MOST_BYTES, NotABot } from "./files.js";
import { GAMES } from "./library.js";

/** @import { Draft } from "./library.js" */

export const LONGEST_LINK = 30_000;
const START = "#bot=";
const FORMAT = {
  version: 1,
  schema: v.object({ name: v.string(), game: v.picklist(GAMES), source: v.string() }),
};

/** @param {string} fragment */
export const holdsBot = (fragment) => fragment.startsWith(START);

/** @param {Draft} bot */
export async function toFragment({ name, game, source }) {
  const json = new Blob([JSON.stringify(asObject.wrap(FORMAT, { name, game, source }))]);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const packed = new Uint8Array(await deflated.arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  if (json.size > MOST_BYTES || base64.length > LONGEST_LINK) throw new NotABot("share.tooLarge");
  return START + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} fragment what a sentence has left stuck to its end is ignored
 * @returns {Promise<Draft>}
 */
export async function fromFragment(fragment) {
  const base64 = fragment.slice(START.length).replace(/[^\w-].*/s, "");
  if (base64.length > LONGEST_LINK) throw new NotABot("link.tooLarge");
  const record = await unpack(base64).catch((error) => {
    throw error instanceof NotABot ? error : new NotABot("link.damaged");
  });
  const { data, fault } = readRecord(FORMAT, asObject.unwrap(record));
  if (fault) throw new NotABot(`link.${fault}`);
  return { ...data, source: data.source.replace(/\r\n?/g, "\n") };
}

/** @param {string} base64 */
async function unpack(base64) {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces = [];
  for (let size = 0, read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_BYTES) throw new NotABot("link.tooLarge");
    pieces.push(read.value);
  }
  return JSON.parse(await new Blob(pieces).text());
}
