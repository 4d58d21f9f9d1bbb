// A bot in a link's fragment, which no server ever sees: `#bot=`, then JSON, deflated, in URL-safe Base64.
import * as v from "valibot";
import { compress, decompress, fromBase64, toBase64 } from "../../kit/base/packing.js";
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
  const base64 = await toBase64(await compress(json, "deflate"));
  if (json.size > MOST_BYTES || base64.length > LONGEST_LINK) throw new NotABot("share.tooLarge");
  return START + base64;
}

/**
 * @param {string} fragment what a sentence has left stuck to its end is ignored
 * @returns {Promise<Draft>}
 */
export async function fromFragment(fragment) {
  const base64 = fragment.slice(START.length).replace(/[^\w-].*/s, "");
  if (base64.length > LONGEST_LINK) throw new NotABot("link.tooLarge");
  const record = await unpack(base64).catch((error) => {
    throw new NotABot(error instanceof RangeError ? "link.tooLarge" : "link.damaged");
  });
  const { data, fault } = readRecord(FORMAT, asObject.unwrap(record));
  if (fault) throw new NotABot(`link.${fault}`);
  return { ...data, source: data.source.replace(/\r\n?/g, "\n") };
}

/** @param {string} base64 */
async function unpack(base64) {
  const json = await decompress(new Blob([fromBase64(base64)]), MOST_BYTES, "deflate");
  return JSON.parse(await json.text());
}
