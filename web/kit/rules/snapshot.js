// Keeps Python's memory on the device as it is once the rules are imported, so that a return skips Python's start.
import { createStore, get, set } from "idb-keyval";
import { PREFIX } from "../storage/keys.js";

/** Storage that is slower than this saves no time. */
const PATIENCE_MS = 1000;
/** The first seconds of play have enough to do. */
const SAVE_AFTER_MS = 3000;
/** It is packed a slice at a time, between the ticks of a game. */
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

  /** @returns {Promise<Uint8Array | undefined>} nothing unless it is current, and passes gzip's checksums */
  async load() {
    try {
      const kept = await Promise.race([get(this.#game, store), rest(PATIENCE_MS)]);
      if (kept?.madeOf !== this.#madeOf) return undefined;
      const memory = new Uint8Array(kept.size);
      for (const [at, packed] of kept.slices)
        memory.set(await piped(packed, new DecompressionStream("gzip")), at);
      return memory;
    } catch {
      return undefined;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} memory of which two thirds are empty */
  async save(memory) {
    await rest(SAVE_AFTER_MS);
    try {
      const slices = [];
      for (let at = 0; at < memory.length; at += SLICE.bytes) {
        const slice = memory.subarray(at, at + SLICE.bytes);
        if (slice.some(Boolean)) slices.push([at, await piped(slice, new CompressionStream("gzip"))]);
        await rest(SLICE.restMs);
      }
      await set(this.#game, { madeOf: this.#madeOf, size: memory.length, slices }, store);
    } catch {
      // Nothing of the player's is lost, so there is nothing to say.
    }
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
async function piped(bytes, stream) {
  return new Uint8Array(await new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer());
}
