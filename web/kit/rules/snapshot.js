// Keeps Python's memory on the device as it is once the rules are imported, so that a return skips Python's start.
import { createStore, get, set } from "idb-keyval";
import { PREFIX } from "../storage/keys.js";

/** Storage that is slower than this saves no time. */
const PATIENCE_MS = 1000;
/** The first seconds of play have enough to do. */
const SAVE_AFTER_MS = 3000;
const SLICE = { bytes: 1 << 18, restMs: 16 };

const store = createStore(`${PREFIX}private:python`, "snapshots");
const rest = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** One game's snapshot. A new release or browser replaces it. Without storage, Python just starts anew. */
export class Snapshot {
  #game;
  #madeOf;

  /**
   * @param {string} game
   * @param {string[]} urls of the runtime and the rules, which change with their content
   */
  constructor(game, urls) {
    this.#game = game;
    // The memory also depends on which features of WebAssembly the browser has.
    this.#madeOf = [...urls, navigator.userAgent].join(" ");
  }

  /** @returns {Promise<ArrayBuffer | undefined>} nothing unless it is current, and passes gzip's checksum */
  async load() {
    try {
      const kept = await Promise.race([get(this.#game, store), rest(PATIENCE_MS)]);
      if (kept?.madeOf !== this.#madeOf) return undefined;
      const memory = new Blob([kept.packed]).stream().pipeThrough(new DecompressionStream("gzip"));
      return await new Response(memory).arrayBuffer();
    } catch {
      return undefined;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} memory */
  async save(memory) {
    await rest(SAVE_AFTER_MS);
    try {
      await set(this.#game, { madeOf: this.#madeOf, packed: await gzipped(memory) }, store);
    } catch {
      // Nothing of the player's is lost, so there is nothing to say.
    }
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes which are packed a slice at a time, between the ticks of a game */
async function gzipped(bytes) {
  const gzip = new CompressionStream("gzip");
  const packed = new Response(gzip.readable).arrayBuffer();
  const writer = gzip.writable.getWriter();
  for (let at = 0; at < bytes.length; at += SLICE.bytes) {
    await writer.write(bytes.subarray(at, at + SLICE.bytes));
    await rest(SLICE.restMs);
  }
  await writer.close();
  return packed;
}
